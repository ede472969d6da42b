"""The Czech for the texts in our own board files, which are written in English."""

from zvonek_tools.words import Words

TRANSLATIONS = {
    "ESP32 DevKit with a 1.3-inch colour display": "ESP32 DevKit s barevným displejem 1,3″",
    "ESP32 DevKit with a 1.8-inch colour display": "ESP32 DevKit s barevným displejem 1,8″",
    "ESP32 DevKit with a 2.8-inch colour display": "ESP32 DevKit s barevným displejem 2,8″",
    "ESP32 DevKit with a 0.96-inch OLED": "ESP32 DevKit s displejem OLED 0,96″",
    "ESP32 DevKit with a 1.3-inch OLED": "ESP32 DevKit s displejem OLED 1,3″",
    "ESP32-C3 SuperMini with a 1.3-inch colour display": "ESP32-C3 SuperMini s barevným displejem 1,3″",
    "ESP32-S3 DevKit with a 1.3-inch colour display": "ESP32-S3 DevKit s barevným displejem 1,3″",
    "Cheap yellow 2.8-inch board, with one USB socket": "Žlutá deska CYD 2,8″ s jedním konektorem USB",
    "Cheap yellow 2.8-inch board, with two USB sockets": "Žlutá deska CYD 2,8″ se dvěma konektory USB",
    "ESP32 DevKit (ESP32-WROOM-32, 38 pins)": "ESP32 DevKit (ESP32-WROOM-32, 38 pinů)",
    "ESP32-2432S028R with one USB socket, and its 4-pin 1.25 mm lead": (
        "ESP32-2432S028R s jedním konektorem USB a se čtyřžilovým kablíkem 1,25 mm"
    ),
    "ESP32-2432S028R with two USB sockets, and its 4-pin 1.25 mm lead": (
        "ESP32-2432S028R se dvěma konektory USB a se čtyřžilovým kablíkem 1,25 mm"
    ),
    "M5Stack Basic (the first Core, not Core2 or CoreS3)": "M5Stack Basic (první Core, ne Core2 ani CoreS3)",
    "LilyGO T-Display (the ESP32 model, not the S3)": "LilyGO T-Display (model s ESP32, ne S3)",
    "A C3 board with a USB bridge chip, such as the DevKitM-1, needs GPIO 20 and 21 for itself.": (
        "Deska C3 s převodníkem USB, třeba DevKitM-1, potřebuje GPIO 20 a 21 pro sebe."
    ),
    "Two can play on the socket CN1, which has GPIO 27, 22 and GND.": (
        "Pro dva hráče stačí konektor CN1, na kterém jsou GPIO 27, 22 a GND."
    ),
    "Buttons 3 to 6 need a microSD breakout in the card slot: CLK is 18, DAT0 19, CMD 23 and DAT3 5.": (
        "Tlačítka 3 až 6 potřebují redukci do slotu microSD: CLK je 18, DAT0 19, CMD 23 a DAT3 5."
    ),
    "GPIO 35, on the socket P3, takes one more button only with 10 kOhm to 3V3: list it in pulled_up.": (
        "Na GPIO 35 v konektoru P3 jde připojit další tlačítko, ale jen s rezistorem 10 kΩ na 3V3 "
        "a s vlastním souborem desky, který ho uvádí v pulled_up."
    ),
    "GPIO 21, on P3 too, is the backlight. The touch screen is not used.": (
        "GPIO 21, které je také na P3, ovládá podsvícení. Dotyková vrstva se nepoužívá."
    ),
    "For sound, plug a small 8 Ohm loudspeaker into the 2-pin socket.": (
        "Chcete-li zvuk, zapojte do dvoupinového konektoru malý reproduktor 8 Ω."
    ),
    "Its USB-C socket works only with a cable whose other end is USB-A.": (
        "Konektor USB-C funguje jen s kabelem, který má na druhém konci USB-A."
    ),
}


def translated(text: str) -> Words:
    """A board file's text in both languages. An owner's own text stays as it is written."""
    return Words(text, TRANSLATIONS.get(text, text))
