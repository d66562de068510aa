#pragma once

#include "model/edit/values/valueedits.h"

namespace lsb {

/// What a column of the overview holds of each entry. A cell with several values is typed as "40 / 160".
struct Facet {
    enum class Kind { Name, Scope, Amounts, Key, Use, Status, Times, End, Comment, Meaning };

    Kind kind;
    /// Only for Kind::Key.
    const KeySpec *key = nullptr;

    bool isDerived() const
    {
        return kind == Kind::Use || kind == Kind::Status || kind == Kind::Times || kind == Kind::End;
    }
    /// Those that the cell shows and takes, in this order.
    std::vector<const Value *> valuesIn(const Entry &entry) const;
    /// The key that typing sets, or the first of several. Null if there is none.
    const KeySpec *keyIn(const Entry &entry) const;
    bool isEditableIn(const Snapshot &snapshot, const Entry &entry) const;
    /// What typing starts from.
    std::string inputFor(const Snapshot &snapshot, const Entry &entry) const;
};

/// What typing into a cell of keys asks for, or why that is not clear.
struct CellInput {
    std::vector<Change> changes;
    QString objection = {};
};

enum class CellSource { Keyboard, Sheet };

CellInput readCell(const Snapshot &snapshot, const Entry &entry, Facet facet, std::string_view typed,
                   CellSource source = CellSource::Keyboard);
Plan setCell(const Snapshot &snapshot, const Entry &entry, Facet facet, std::string_view typed);

} // namespace lsb
