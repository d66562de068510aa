#pragma once

#include "views/forms/sloteditor.h"

#include <QGridLayout>
#include <QKeySequence>
#include <QSet>

#include <map>

namespace lsb {

/// The fields of one kind of section, built from the schema. It serves horizontal sections and rows alike.
class EntryForm : public QWidget
{
    Q_OBJECT

public:
    /// Its labels get Alt keys that are not among those taken.
    EntryForm(Session &session, SectionKind kind, QSet<QKeySequence> taken);

    /// Returns those of the findings that belong to no field.
    std::vector<const Finding *> present(const Entry &entry, std::span<const Mark> marks);
    void commit();
    /// Without a key, the field that is most likely to be changed.
    void focusKey(const KeySpec *key);

private:
    struct Field {
        const KeySpec *key;
        QLabel *label;
        QBoxLayout *stack;
        /// Those beyond the entry's slots are hidden, and kept for the next entry.
        std::vector<SlotEditor *> editors = {};
        bool isSet = false;
    };

    void addEditor(Field &field);
    static void markAsSet(Field &field, bool isSet);

    Session &m_session;
    std::vector<Field> m_fields;
};

} // namespace lsb
