"""Makes Signs.ttf from three Noto fonts: `python3 make-signs.py /usr/share/fonts/truetype/noto`."""

import sys
import tempfile
from pathlib import Path

from fontTools.merge import Merger
from fontTools.subset import Options, Subsetter, parse_unicodes
from fontTools.ttLib import TTFont

# A sign comes from the first of these that has it.
SOURCES: tuple[str, ...] = ("NotoSansSymbols2-Regular", "NotoSansSymbols-Bold", "NotoSansMath-Regular")
SIGNS: str = """
    2190-2199 21A9-21AA 21B6-21B7 21BA-21BB 21C4-21C6 21D0-21D5 21E6-21E9 2205 221E 2295-2299 2302 2316 231A-231B 23F3
    2460-2469 25A0-25FF 2600-2606 260E 2610-2612 2615 2618 261B-2623 2625-2626 2628-262A 262E-262F 2639-2671
    2680-2685 2690-2699 269B-269C 26A0-26A1 26AA-26AB 26B0-26B1 26CF 26D3-26D4 26E8 26EA 26F0 26F5 26FA 2702 2708-2709 270B
    2713-2730 2733-2739 273F-2740 2744 274C 2753 2756-2757 2764-2766 2776-277F 2794 279C 27A1 27A4 27F2-27F3 2B05-2B0D 2B1B-2B1C
    2B1F-2B25 2B50-2B51 2B55 1F3F0 1F3F9 1F441 1F4B0 1F512-1F513 1F56F 1F571 1F577-1F578 1F5DD 1F5E1 1F6E1
"""
# Emoji that a phone offers first, and the plain sign that stands for each.
STAND_INS: dict[str, str] = dict(zip("💀🎲✅❎➕🌟🖤💧🌙", "☠⚄☑☒✚★❤🌢☾"))


def main() -> None:
    wanted = set(parse_unicodes(SIGNS)) | {ord(sign) for sign in STAND_INS.values()}
    options = Options(hinting=False, layout_features=[], name_IDs=[0, 1, 2, 13, 14])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "MATH", "vhea", "vmtx"]
    with tempfile.TemporaryDirectory() as folder:
        parts = [f"{folder}/{name}.ttf" for name in SOURCES]
        for name, part in zip(SOURCES, parts):
            font, subsetter = TTFont(Path(sys.argv[1]) / f"{name}.ttf"), Subsetter(options)
            subsetter.populate(unicodes=wanted)
            subsetter.subset(font)
            wanted -= set(font.getBestCmap())
            font.save(part)
        signs = Merger().merge(parts)
    glyphs = signs.getBestCmap()
    for emoji, sign in STAND_INS.items():
        # A glyph of its own, so that a PDF can tell the two apart.
        original, copy = glyphs[ord(sign)], f"emoji{ord(emoji):X}"
        signs["glyf"][copy], signs["hmtx"][copy] = signs["glyf"][original], signs["hmtx"][original]
        glyphs[ord(emoji)] = copy
    signs.setGlyphOrder(signs["glyf"].glyphOrder)
    signs["OS/2"].sCapHeight = 700
    signs["name"].setName("Hexpress Signs", 1, 3, 1, 0x409)
    signs["post"].formatType = 3
    signs.save(Path(__file__).with_name("Signs.ttf"))


if __name__ == "__main__":
    main()
