//! Writes small xlsx and ods files for the tests.

use std::io::{Cursor, Write};

fn archive(files: &[(String, String)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Lines of cells parted by `|`. A cell that starts with `<` is XML already.
fn rows(lines: &str, row: &str, cell: impl Fn(&str) -> String) -> String {
    let cell = |text: &str| if text.starts_with('<') { text.to_owned() } else { cell(text) };
    let line = |line: &str| match line.starts_with(&format!("<{row}")) {
        true => line.to_owned(),
        false => format!("<{row}>{}</{row}>", String::from_iter(line.split('|').map(cell))),
    };
    lines.lines().map(line).collect()
}

/// Each sheet has a name, its lines, and its merged ranges. One called `Hidden` is. Style 1 has the first format.
pub fn xlsx(sheets: &[(&str, &str, &[&str])], formats: &[&str]) -> Vec<u8> {
    let link = |id: &str, kind: &str, to: &str| format!("<Relationship Id='{id}' Type='x/{kind}' Target='{to}'/>");
    let (mut files, mut list) = (Vec::new(), String::new());
    let mut links = link("a", "styles", "styles.xml") + &link("b", "sharedStrings", "/xl/strings.xml");
    for (name, lines, merges) in sheets {
        let state = if *name == "Hidden" { "hidden" } else { "visible" };
        list += &format!("<sheet name='{name}' state='{state}' r:id='{name}'/>");
        links += &link(name, "worksheet", &format!("{name}.xml"));
        let rows = rows(lines, "row", |text| format!("<c t='inlineStr'><is><t>{text}</t></is></c>"));
        let merges: String = merges.iter().map(|range| format!("<mergeCell ref='{range}'/>")).collect();
        files.push((format!("xl/{name}.xml"), format!("<worksheet><sheetData>{rows}</sheetData>{merges}</worksheet>")));
    }
    let style = |(id, code)| format!("<numFmt numFmtId='{id}' formatCode='{code}'/><xf numFmtId='{id}'/>");
    let styles: String = (164..).zip(formats).map(style).collect();
    let strings = "<sst><si><r><t>Salt </t></r><r><t>&amp; Ash_x000D_</t></r><rPh><t>x</t></rPh></si></sst>";
    files.extend([
        ("_rels/.rels".into(), link("a", "officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("xl/workbook.xml".into(), format!("<workbook>{list}</workbook>")),
        ("xl/styles.xml".into(), format!("<styleSheet><xf numFmtId='0'/>{styles}</styleSheet>")),
        ("xl/strings.xml".into(), strings.into()),
    ]);
    archive(&files)
}

/// Each sheet has a name and its lines, and ends in empty rows as LibreOffice's do. One called `Hidden` is.
pub fn ods(sheets: &[(&str, &str)]) -> Vec<u8> {
    let rest =
        "<t:table-row t:number-rows-repeated='1048000'><t:table-cell t:number-columns-repeated='16384'/></t:table-row>";
    let sheet = |(name, lines): &(&str, &str)| {
        let rows = rows(lines, "t:table-row", |text| ods_cell("", text));
        format!("<t:table t:name='{name}' t:style-name='{name}'>{rows}{rest}</t:table>")
    };
    let style = "<s:style s:name='Hidden'><s:table-properties t:display='false'/></s:style>";
    let sheets: String = sheets.iter().map(sheet).collect();
    archive(&[("content.xml".into(), format!("<o:document-content>{style}{sheets}</o:document-content>"))])
}

pub fn ods_cell(attributes: &str, text: &str) -> String {
    format!("<t:table-cell {attributes}><x:p>{text}</x:p></t:table-cell>")
}
