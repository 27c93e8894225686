//! The map symbols of a wargame's units. Each is drawn under its name in `symbols/units.svg`.

use crate::base::named;

named! {
    pub enum UnitType {
        Infantry = "infantry" | "inf",
        Cavalry = "cavalry" | "cav",
        Armour = "armour" | "armor" | "armoured" | "armored" | "tank" | "panzer",
        Mechanised = "mechanised" | "mechanized" | "mech",
        Motorised = "motorised" | "motorized" | "mot",
        Artillery = "artillery" | "arty",
        AntiTank = "anti-tank" | "antitank" | "at",
        AntiAir = "anti-air" | "anti-aircraft" | "aa" | "flak",
        Engineer = "engineer" | "eng",
        Airborne = "airborne" | "parachute" | "para",
        Mountain = "mountain",
        Marine = "marine",
        Recon = "recon" | "reconnaissance" | "recce",
        Supply = "supply",
        Hq = "hq" | "headquarters",
        Air = "air" | "aircraft",
        Naval = "naval" | "ship" | "fleet",
        // No box: a picture or the label stands in its place.
        None = "none",
    }
}

named! {
    pub enum Echelon {
        Squad = "squad",
        Section = "section",
        Platoon = "platoon",
        Company = "company" | "battery" | "i",
        Battalion = "battalion" | "ii",
        Regiment = "regiment" | "iii",
        Brigade = "brigade" | "x",
        Division = "division" | "xx",
        Corps = "corps" | "xxx",
        Army = "army" | "xxxx",
    }
}
