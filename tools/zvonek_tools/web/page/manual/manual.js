// Starts a page of the manual.

import { rememberLanguage } from "../language.js";
import { keepBoardInLinks } from "../links.js";
import { offerEnlarging } from "./enlarge.js";

// A reader who opens the only version of a page has not chosen its language.
const { lang, dataset } = document.documentElement;
if (dataset.isTranslated === "true") rememberLanguage(lang);
keepBoardInLinks();
offerEnlarging();
