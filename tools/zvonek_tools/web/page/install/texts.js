const en = {
  title: "Install Zvonek",
  heading: "5. Put the games on it",
  lead: "Plug the ESP32 into this computer with the USB data cable. The installation takes a few minutes.",
  untried: "So far the installer has run only against a simulated chip, never a physical one.",
  keeps: "The same button updates a Zvonek. It keeps the board, the settings, your own cards and the saved game.",
  go: "Install",
  siteVersion: "Version on this site:",
  deviceVersion: "Version on the board:",
  version: "{version}",
  versionUnseen: "not connected yet",
  versionNone: "none",
  versionOld: "an earlier one, with no number",
  stage: "Step {number} of {count}",
  stay: "Keep this tab in view and the cable in.",

  picking: "Choose your board in the browser’s list. It is often called CP210x, CH340 or USB Serial.",
  looking: "Looking at what is on the board…",
  calling: "Calling the chip. If this lasts more than five seconds, hold the board’s BOOT button until it answers.",
  fetching: "Fetching MicroPython…",
  rescuing: "Keeping a copy of the board’s files…",
  erasing: "Erasing the chip. You can let go of BOOT. This may take a minute…",
  writing: "Installing MicroPython…",
  starting: "Waiting for MicroPython to start…",
  puttingBack: "Putting the board’s files back…",
  copying: "Copying the games…",
  restarting: "Restarting the board…",
  showing: "Showing a picture on the board’s screen…",
  done: "Done! The games are on the board, and its screen should show a menu.",
  upToDate: "The board already has these games. Nothing needed copying.",

  question: "Before going on",
  askErase:
    "No MicroPython answers on this board, which is usual for a new one. Installing it erases any program and files " +
    "on the chip, for good. If this is a Zvonek that worked, say no and try again without touching BOOT. " +
    "The board will be set up as: {title}.",
  askOld:
    "The board runs {found}, which cannot run the games. Installing MicroPython erases the chip. " +
    "Its files are kept in this browser meanwhile, and put back.",
  askDamaged:
    "The board’s file system is damaged. Installing MicroPython anew erases the chip, and its files are lost. " +
    "It will be set up as: {title}. If yours is another board, say no and pick that one first.",
  askUnreadable: "These files cannot be read, and will be lost: {names}",
  askReplace: "The board has a {name} that is not Zvonek’s. It will stay there as {backup}, and no longer be used.",
  askBoard: "This Zvonek is set up as: {title}. You picked another board. Change it? If not, it is only updated.",
  askOwnBoard:
    "This Zvonek is set up for a board that this site does not have, probably from a board file of your own. " +
    "This site would set it up as: {title}. Its screen and buttons may then stop working. Change it?",
  askLostBoard:
    "This Zvonek’s files are damaged, and no longer say which board it is. Set it up as: {title}? " +
    "If yours is another board, say no and pick that one first.",
  askDeck: "This site has other cards for Ring and Win than this Zvonek. Change them? If not, it is only updated.",
  askDamagedDeck: "This Zvonek’s own cards are damaged. Replace them with this site’s?",
  askBootloaderPort:
    "Hold the board’s BOOT button, press its reset button (EN or RST), and let go of both. " +
    "The board then has a new name, so choose it in the list once more.",
  askNewPort:
    "MicroPython is installed, and the games come next. The board has a new name now, so choose it in the list " +
    "once more. If the list is empty or says JTAG, press the board’s reset button (EN or RST).",
  no: "No, leave it",
  changeBoard: "Change the board",
  changeDeck: "Change the cards",
  choosePort: "Choose the board",
  erase: "Erase and install",
  replace: "Install Zvonek",

  familyTitle: "Your own faces, names and greeting",
  familyLead: "They can go onto a finished Zvonek at any time, and every update keeps them.",
  familyLink: "Make it yours ›",
  withNames: "Also put these people on it: {names}",
  withFamily: "Also put on it what you made under “Make it yours”",
  putFamily: "Put only the family on it",
  takeOffFamily: "Take the family off it",
  copyingFamily: "Copying the faces and names…",
  askFamily: "This Zvonek has other faces, names or another greeting. Replace them with those in this browser?",
  replaceFamily: "Replace them",
  askRemoveFamily:
    "Remove the photos, the names and the greeting from this Zvonek? Its shelves stay, with the drawn faces.",
  removeFamily: "Remove them",
  doneWithFamily: "Done! The games and your family are on the board.",
  familyDone: "Done! Your family is on the board.",
  familyOnOtherGames:
    "Your family is on the board, but its games are of another version. If the faces do not show, press Install.",
  familyLeft: "The family on the board stays as it was.",
  familyRemoved: "Done! The photos, the names and the greeting are off the board.",
  noFamily: "This board has no family on it.",
  noGames: "No Zvonek answers on this board. Press Install, which puts the games on it first.",
  unknownPanel: "This site cannot make pictures for that board’s screen of {panel} pixels.",

  cureTitle: "Is the picture wrong?",
  cureLead:
    "Some displays show it upside down, mirrored, on its side or in the wrong colours. Pick from pictures what you " +
    "see, and this page puts it right. Updates keep the cure.",
  cure: "Cure the picture",
  cureDark: "If the screen is dark or blank, check the display’s wires instead.",
  askTurn: "Which way round is the ladybird?",
  askTurnNote: "Lay Zvonek down with its buttons as they are here, and pick what its screen shows. Ignore the colours.",
  askColours: "Which colours does she have?",
  askColoursNote: "Pick the picture that looks like the screen now.",
  upright: "Upright",
  upsideDown: "Upside down",
  mirrored: "Mirrored",
  mirroredUpsideDown: "Mirrored and upside down",
  turnedRight: "Turned right",
  turnedLeft: "Turned left",
  mirroredLeft: "Mirrored and turned left",
  mirroredRight: "Mirrored and turned right",
  otherPanel: "On her side, with a strip of noise",
  rightColours: "Red on black",
  swapped: "Blue on black",
  inverted: "Turquoise on white",
  invertedSwapped: "Yellow on white",
  askCured: "Does the ladybird stand upright on black now, and can you read “Zvonek” under her?",
  keepCure: "Yes, keep it",
  cured: "Done! The picture is cured, and updates will keep it so.",
  notCured: "The picture stays as it was. You can try the cure again.",

  imageTitle: "MicroPython is needed",
  imageDownload: "This site does not carry it. Download this file from micropython.org:",
  imagePick: "Then choose it here:",
  imageAlien: "That file is not MicroPython for an ESP32. Take the .bin file named above.",
  imageWrongChip: "That file is for another chip, and your board has an {wanted}. Take the file named above.",
  imagePart: "That file is cut short, or is only a part (.app-bin). Take the .bin file named above.",
  imageDamaged: "That file is damaged or cut short. Download it again.",
  imageOld: "That is MicroPython {release}, and the games need {oldest} or later. Take the file named above.",
  imageUnreadable: "That file cannot be read. Download it again.",

  declined: "Stopped. Nothing was erased.",
  noPort:
    "No board was chosen. If yours was not in the list, the cable probably only charges: the board lights up, " +
    "but the computer does not see it. Try another cable.",
  forbidden: "The browser does not let this page use serial ports. Allow them in its site settings.",
  busy:
    "The port does not open. Close whatever else uses it, such as Thonny, the Arduino IDE or another tab. " +
    "On Linux, your account must be allowed to use serial ports.",
  noAnswer:
    "No ESP32 answers on that port. Check that it is the board’s. " +
    "Then press Install again, and hold the board’s BOOT button when the page says so.",
  wrongChip: "This board’s chip is an {found}, but the one you picked has an {wanted}. Nothing was changed.",
  smallFlash: "This board has {size} of flash, and Zvonek needs {needed} MB. Nothing was erased.",
  lost: "The board stopped answering. It is not harmed. Check the cable and press Install again.",
  unplugged: "The cable came out. The board is not harmed. Plug it in and press Install again.",
  installAgain: "MicroPython is installed, and the board’s files are back. Press Install once more for the games.",
  garbled: "Data was damaged on its way. Press Install again, or try another cable.",
  writeFailed: "MicroPython could not be written. The board is not harmed. Press Install again for a slower try.",
  notStarted:
    "MicroPython is installed, but does not answer yet. Press the board’s reset button (EN or RST), " +
    "then Install again. The board may have a new name in the list.",
  unsuitable: "The board now runs {found}, which cannot run the games. Press Install again, with another file.",
  noRoom: "The board is full: the games and their saves need {kilobytes} KB more. Remove some of your files.",
  full: "The board is full. Remove some of your files, and press Install again.",
  noShelf: "The browser would not keep the board’s files, so nothing was erased. Try a window that is not private.",
  stopped:
    "The games are on the board, but it has stopped. Check the display’s wires, and that the right board is chosen above.",
  unexpected: "Something unexpected happened. Press Install again.",

  noSerial:
    "This browser cannot reach a USB cable; nor can Safari or most phones. " +
    "Open this page on a computer, in Chrome, Edge, or Firefox 151 or later.",
  address: "This page’s address:",
  insecure:
    "A browser lets a page use USB only over HTTPS, or on the computer that serves it. " +
    "Open the page at an https:// address, or on that computer at 127.0.0.1.",

  help: "If it does not work",
  helpList: "The board is not in the list",
  helpListCure:
    "Many USB cables only charge: the board lights up, but the computer does not see it. Try another. " +
    "Wake a sleeping Zvonek. Windows and macOS may need the CP210x or CH340 driver.",
  helpBusy: "The port does not open",
  helpBusyCure: "Another program or tab has it. Close that, and try again.",
  helpBoot: "The chip does not answer",
  helpBootCure:
    "When the page says that it is calling the chip, hold the board’s BOOT button. Let go once it answers. " +
    "If a new board keeps dropping out of the list, hold BOOT while you plug it in.",
  helpCable: "The cable came out",
  helpCableCure: "Plug it in and press Install again. It does no harm at any moment.",
};

/** @type {typeof en} */
const cs = {
  title: "Instalace Zvonku",
  heading: "5. Nahrajte hry",
  lead: "Připojte ESP32 datovým kabelem USB k tomuto počítači. Instalace zabere pár minut.",
  untried: "Instalace zatím běžela jen se simulovaným čipem, se skutečným ještě ne.",
  keeps: "Stejným tlačítkem Zvonek také aktualizujete. Deska, nastavení, vlastní karty i rozehraná hra zůstanou.",
  go: "Nainstalovat",
  siteVersion: "Verze na tomto webu:",
  deviceVersion: "Verze na desce:",
  version: "{version}",
  versionUnseen: "deska zatím není připojená",
  versionNone: "žádná",
  versionOld: "starší, bez čísla",
  stage: "Krok {number} ze {count}",
  stay: "Nepřepínejte na jinou kartu a neodpojujte kabel.",

  picking: "Vyberte desku v seznamu prohlížeče. Často se jmenuje CP210x, CH340 nebo USB Serial.",
  looking: "Zjišťuji, co na desce je…",
  calling: "Volám čip. Trvá-li to déle než pět sekund, držte na desce tlačítko BOOT, dokud se neozve.",
  fetching: "Stahuji MicroPython…",
  rescuing: "Zálohuji soubory z desky…",
  erasing: "Mažu čip. Tlačítko BOOT už můžete pustit. Může to trvat minutu…",
  writing: "Instaluji MicroPython…",
  starting: "Čekám, až se MicroPython spustí…",
  puttingBack: "Vracím soubory na desku…",
  copying: "Kopíruji hry…",
  restarting: "Restartuji desku…",
  showing: "Ukazuji obrázek na displeji desky…",
  done: "Hotovo! Hry jsou nahrané a na displeji by měla být nabídka.",
  upToDate: "Tyto hry už na desce jsou. Nebylo co kopírovat.",

  question: "Než budeme pokračovat",
  askErase:
    "Na desce se neozývá MicroPython, což je u nové desky běžné. Jeho instalace z čipu nenávratně smaže všechny " +
    "programy a soubory. Pokud je to Zvonek, který už fungoval, odmítněte a zkuste to znovu bez tlačítka BOOT. " +
    "Hry se nahrají pro desku: {title}.",
  askOld:
    "Na desce je {found} a na tom hry nepoběží. Instalace MicroPythonu čip smaže. " +
    "Soubory z desky zatím uschová tento prohlížeč a pak je vrátí.",
  askDamaged:
    "Deska má poškozený souborový systém. Nová instalace MicroPythonu čip smaže i se soubory. " +
    "Hry se nahrají pro desku: {title}. Máte-li jinou, odmítněte a nejdřív ji vyberte.",
  askUnreadable: "Tyto soubory nejdou přečíst a přijdete o ně: {names}",
  askReplace: "Na desce je {name}, který nepatří Zvonku. Zůstane tam jako {backup} a přestane se používat.",
  askBoard:
    "Tento Zvonek je nastavený pro desku: {title}. Vybrali jste jinou. Chcete ji změnit? " +
    "Pokud ne, jen se aktualizuje.",
  askOwnBoard:
    "Tento Zvonek je nastavený pro desku, kterou tento web nezná, nejspíš podle vašeho vlastního souboru. " +
    "Web by ho nastavil pro desku: {title}. Displej a tlačítka pak mohou přestat fungovat. Chcete desku změnit?",
  askLostBoard:
    "Tento Zvonek má poškozené soubory a nejde z nich poznat, jakou má desku. Nastavit ho pro desku: {title}? " +
    "Máte-li jinou, odmítněte a nejdřív ji vyberte.",
  askDeck:
    "Tento web má pro hru Zazvoň a vyhraj! jiné karty než váš Zvonek. Chcete je vyměnit? Pokud ne, jen se aktualizuje.",
  askDamagedDeck: "Vlastní karty v tomto Zvonku jsou poškozené. Nahradit je kartami z tohoto webu?",
  askBootloaderPort:
    "Podržte na desce tlačítko BOOT, stiskněte reset (EN nebo RST) a obě tlačítka pusťte. " +
    "Deska pak bude mít nové jméno, proto ji v seznamu vyberte ještě jednou.",
  askNewPort:
    "MicroPython je nainstalovaný, zbývá nahrát hry. Deska má teď nové jméno, proto ji v seznamu vyberte " +
    "ještě jednou. Je-li seznam prázdný nebo je v něm JTAG, stiskněte na desce reset (EN nebo RST).",
  no: "Ne, nechat být",
  changeBoard: "Změnit desku",
  changeDeck: "Vyměnit karty",
  choosePort: "Vybrat desku",
  erase: "Smazat a nainstalovat",
  replace: "Nainstalovat Zvonek",

  familyTitle: "Vlastní obličeje, jména a přání",
  familyLead: "Do hotového Zvonku je můžete nahrát kdykoli a vydrží i po aktualizaci.",
  familyLink: "Zvonek na míru ›",
  withNames: "Nahrát i tyto hráče: {names}",
  withFamily: "Nahrát i vše ze stránky „Zvonek na míru“",
  putFamily: "Nahrát jen rodinu",
  takeOffFamily: "Odebrat rodinu ze Zvonku",
  copyingFamily: "Kopíruji obličeje a jména…",
  askFamily: "Tento Zvonek má jiné obličeje, jména nebo přání. Nahradit je těmi z tohoto prohlížeče?",
  replaceFamily: "Nahradit",
  askRemoveFamily: "Smazat z tohoto Zvonku fotky, jména a přání? Poličky s výhrami zůstanou u kreslených obličejů.",
  removeFamily: "Smazat",
  doneWithFamily: "Hotovo! Hry i vaše rodina jsou nahrané.",
  familyDone: "Hotovo! Vaše rodina je nahraná.",
  familyOnOtherGames:
    "Vaše rodina je nahraná, ale hry v desce mají jinou verzi. Pokud se obličeje neukážou, stiskněte Nainstalovat.",
  familyLeft: "Rodina ve Zvonku zůstává beze změny.",
  familyRemoved: "Hotovo! Fotky, jména i přání jsou ze Zvonku smazané.",
  noFamily: "V této desce žádná rodina nahraná není.",
  noGames: "Na této desce se Zvonek neozývá. Stiskněte Nainstalovat, ať se nejdřív nahrají hry.",
  unknownPanel: "Pro displej této desky ({panel} bodů) tento web obrázky připravit neumí.",

  cureTitle: "Obraz není v pořádku?",
  cureLead:
    "Některé displeje ho ukazují vzhůru nohama, zrcadlově, na boku nebo ve špatných barvách. Vyberte z obrázků, co " +
    "vidíte, a stránka to napraví. Oprava vydrží i po aktualizaci.",
  cure: "Opravit obraz",
  cureDark: "Je-li displej tmavý nebo prázdný, zkontrolujte raději jeho vodiče.",
  askTurn: "Jak je beruška otočená?",
  askTurnNote:
    "Položte Zvonek tak, aby měl tlačítka jako tady, a vyberte, co je na displeji. Barev si zatím nevšímejte.",
  askColours: "Jaké má barvy?",
  askColoursNote: "Vyberte obrázek, který vypadá stejně jako teď displej.",
  upright: "Správně",
  upsideDown: "Vzhůru nohama",
  mirrored: "Zrcadlově",
  mirroredUpsideDown: "Zrcadlově a vzhůru nohama",
  turnedRight: "Otočená doprava",
  turnedLeft: "Otočená doleva",
  mirroredLeft: "Zrcadlově a otočená doleva",
  mirroredRight: "Zrcadlově a otočená doprava",
  otherPanel: "Na boku, s pruhem zrnění",
  rightColours: "Červená na černé",
  swapped: "Modrá na černé",
  inverted: "Tyrkysová na bílé",
  invertedSwapped: "Žlutá na bílé",
  askCured: "Stojí teď beruška zpříma na černém pozadí a dá se pod ní přečíst „Zvonek“?",
  keepCure: "Ano, uložit",
  cured: "Hotovo! Obraz je opravený a zůstane tak i po aktualizaci.",
  notCured: "Obraz zůstává, jaký byl. Opravu můžete zkusit znovu.",

  imageTitle: "Je potřeba MicroPython",
  imageDownload: "Na tomto webu není. Stáhněte si z micropython.org tento soubor:",
  imagePick: "Pak ho vyberte tady:",
  imageAlien: "Tohle není MicroPython pro ESP32. Použijte soubor .bin uvedený výše.",
  imageWrongChip: "Tenhle soubor je pro jiný čip, vaše deska má {wanted}. Použijte soubor uvedený výše.",
  imagePart: "Soubor je neúplný, nebo je to jen část (.app-bin). Použijte soubor .bin uvedený výše.",
  imageDamaged: "Soubor je poškozený nebo neúplný. Stáhněte ho znovu.",
  imageOld: "Tohle je MicroPython {release}, ale hry potřebují aspoň {oldest}. Použijte soubor uvedený výše.",
  imageUnreadable: "Soubor nejde přečíst. Stáhněte ho znovu.",

  declined: "Zastaveno. Nic se nesmazalo.",
  noPort:
    "Nevybrali jste žádnou desku. Pokud v seznamu nebyla, kabel nejspíš jen nabíjí: deska svítí, " +
    "ale počítač ji nevidí. Zkuste jiný kabel.",
  forbidden: "Prohlížeč této stránce nedovoluje přístup k sériovým portům. Povolte ho v nastavení webu.",
  busy:
    "Port nejde otevřít. Zavřete vše, co ho používá, třeba Thonny, Arduino IDE nebo jinou kartu. " +
    "V Linuxu musí mít váš účet povolený přístup k sériovým portům.",
  noAnswer:
    "Na tomto portu se žádné ESP32 neozývá. Ověřte, že patří desce. " +
    "Pak znovu stiskněte Nainstalovat, a až vás stránka vyzve, držte na desce tlačítko BOOT.",
  wrongChip: "Připojená deska má čip {found}, ale ta vybraná má {wanted}. Nic se nezměnilo.",
  smallFlash: "Deska má {size} paměti flash a Zvonek potřebuje {needed} MB. Nic se nesmazalo.",
  lost: "Deska přestala odpovídat. Nic se jí nestalo. Zkontrolujte kabel a znovu stiskněte Nainstalovat.",
  unplugged: "Vypadl kabel. Desce se nic nestalo. Zapojte ho a znovu stiskněte Nainstalovat.",
  installAgain: "MicroPython je nainstalovaný a soubory jsou zpět na desce. Hry nahrajete dalším stiskem Nainstalovat.",
  garbled: "Data se cestou poškodila. Znovu stiskněte Nainstalovat, nebo zkuste jiný kabel.",
  writeFailed: "MicroPython se nepodařilo zapsat. Desce se nic nestalo. Stiskněte Nainstalovat, zkusím to pomaleji.",
  notStarted:
    "MicroPython je nainstalovaný, ale zatím se neozývá. Stiskněte na desce reset (EN nebo RST) " +
    "a pak znovu Nainstalovat. Deska může mít v seznamu nové jméno.",
  unsuitable: "Na desce je teď {found} a na tom hry nepoběží. Zkuste instalaci znovu s jiným souborem.",
  noRoom: "Deska je plná: na hry a jejich ukládání chybí {kilobytes} KB. Smažte z ní některé své soubory.",
  full: "Deska je plná. Smažte z ní některé své soubory a znovu stiskněte Nainstalovat.",
  noShelf: "Prohlížeč odmítl soubory z desky uschovat, a tak se nic nesmazalo. Zkuste okno, které není anonymní.",
  stopped:
    "Hry jsou nahrané, ale deska se zastavila. Zkontrolujte vodiče displeje a to, že je nahoře vybraná správná deska.",
  unexpected: "Stalo se něco nečekaného. Znovu stiskněte Nainstalovat.",

  noSerial:
    "Tento prohlížeč se ke kabelu USB nedostane, stejně jako Safari a většina telefonů. " +
    "Otevřete stránku na počítači v Chromu, Edgi nebo ve Firefoxu od verze 151.",
  address: "Adresa této stránky:",
  insecure:
    "Prohlížeč pustí stránku k USB jen přes HTTPS, nebo na počítači, ze kterého běží. " +
    "Otevřete ji na adrese začínající https://, nebo přímo na tom počítači na 127.0.0.1.",

  help: "Když to nejde",
  helpList: "Deska není v seznamu",
  helpListCure:
    "Mnoho kabelů USB jen nabíjí: deska svítí, ale počítač ji nevidí. Zkuste jiný. " +
    "Spící Zvonek probuďte. Windows a macOS mohou potřebovat ovladač CP210x nebo CH340.",
  helpBusy: "Port nejde otevřít",
  helpBusyCure: "Používá ho jiný program nebo karta. Zavřete je a zkuste to znovu.",
  helpBoot: "Čip se neozývá",
  helpBootCure:
    "Když stránka píše, že volá čip, držte na desce tlačítko BOOT. Jakmile se ozve, pusťte ho. " +
    "Pokud nová deska ze seznamu stále mizí, držte BOOT už při jejím připojování.",
  helpCable: "Vypadl kabel",
  helpCableCure: "Zapojte ho a znovu stiskněte Nainstalovat. Desce to v žádné chvíli neublíží.",
};

export const TEXTS = { en, cs };
