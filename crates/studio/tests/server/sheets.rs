use bossforge_sheets::{Datum, Page, to_xlsx};

use crate::Served;

const RAT_HP: &str = "/battle/frame/enemies/0/vitals/hp";

fn workbook(hp: &str) -> Vec<u8> {
    let rows = [["name", "hp", "attack"], ["rat", hp, "4"]];
    let rows = rows.map(|row| row.map(|it| Datum::Text(it.to_owned())).into()).into();
    to_xlsx(&[Page { name: "Forest".to_owned(), rows }]).unwrap()
}

/// Excel holds a lock file, writes a nameless copy, moves the old file away and the copy in.
fn save_as_excel_does(served: &Served, hp: &str) {
    let path = |name: &str| served.path(&format!("../design/{name}"));
    served.write("../design/~$rats.xlsx", "designer");
    std::fs::write(path("8F3A1C00"), workbook(hp)).unwrap();
    std::fs::rename(path("rats.xlsx"), path("5B2E9D41.tmp")).unwrap();
    std::fs::rename(path("8F3A1C00"), path("rats.xlsx")).unwrap();
    std::fs::remove_file(path("5B2E9D41.tmp")).unwrap();
}

#[test]
fn saving_a_sheet_reloads_and_an_error_names_its_cell() {
    let served = Served::with(&[("bossforge.toml", crate::PACK), ("../design/rats.xlsx", "")]);
    let mut tab = served.tab();
    std::fs::write(served.path("../design/rats.xlsx"), workbook("21")).unwrap();
    let root = "format = 1\nrules = 'turn'\nextends = 'match-basics'\nsheet.files = ['../design/rats.xlsx']";
    served.write("bossforge.toml", root);
    tab.wait_until(RAT_HP, 21);
    save_as_excel_does(&served, "22");
    tab.wait_until(RAT_HP, 22);
    save_as_excel_does(&served, "lots");
    while !tab.has["problems"]["reports"].to_string().contains("rats.xlsx:Forest!B2") {
        tab.listen();
    }
    save_as_excel_does(&served, "23");
    tab.wait_until(RAT_HP, 23);
}
