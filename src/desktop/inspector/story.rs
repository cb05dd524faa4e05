//! The story's state, for a pack's author.

use egui::{CollapsingHeader, Grid, RichText, TextEdit, Ui};

use super::panels::Panels;

/// Rows shown of one table. A pack may have thousands of flags.
const MAX_ROWS: usize = 300;

impl Panels<'_> {
    pub(super) fn story(&mut self, ui: &mut Ui) {
        let tables = &self.viewer.capture.legend.story;
        if tables.is_empty() {
            ui.label("There is no room on the screen.");
            return;
        }
        ui.add(TextEdit::singleline(&mut self.choices.filter).hint_text("Show only rows with"));
        let filter = self.choices.filter.trim().to_lowercase();
        for table in tables {
            let is_wanted =
                |row: &&Vec<String>| row.iter().any(|it| it.to_lowercase().contains(&filter));
            let rows: Vec<_> = table.rows.iter().filter(is_wanted).collect();
            let header = CollapsingHeader::new(format!("{} ({})", table.title, rows.len()));
            header.id_salt(table.title).default_open(true).show(ui, |ui| {
                Grid::new(table.title).striped(true).spacing([18.0, 3.0]).show(ui, |ui| {
                    for &column in table.columns.iter().filter(|_| !rows.is_empty()) {
                        ui.strong(column);
                    }
                    for row in rows.iter().take(MAX_ROWS) {
                        ui.end_row();
                        for cell in *row {
                            ui.label(RichText::new(cell).monospace());
                        }
                    }
                });
                if rows.len() > MAX_ROWS {
                    ui.label("Type above to find the rest.");
                }
            });
        }
    }
}
