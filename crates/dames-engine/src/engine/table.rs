//! The engine's transposition table, and when a search may build on what is in it.

use dames_chinoises::Rules;
use game_search::Table;

const TABLE_BYTES: usize = 3 << 20;

/// A transposition table that is made when it is first needed.
#[derive(Debug, Default)]
pub(super) struct KeptTable {
    table: Option<Table>,
    /// The rules of the results in the table, if the next search may build on them.
    rules: Option<Rules>,
}

impl KeptTable {
    /// Returns the table emptied, for a search whose result must not depend on earlier ones.
    pub(super) fn emptied(&mut self) -> &Table {
        self.rules = None;
        if let Some(table) = &mut self.table {
            table.clear();
        }
        self.table.get_or_insert_with(|| Table::new(TABLE_BYTES))
    }

    /// Returns the table with the results of earlier searches, if those also got it from this
    /// method and had these rules. Otherwise it is emptied first.
    pub(super) fn carried_over(&mut self, rules: Rules) -> &Table {
        if self.rules != Some(rules) {
            self.emptied();
            self.rules = Some(rules);
        }
        self.table.get_or_insert_with(|| Table::new(TABLE_BYTES))
    }
}
