#pragma once

#include "views/distribution/poolsummary.h"
#include "views/forms/formgroups.h"
#include "views/forms/sloteditor.h"

class QGridLayout;

namespace lsb {

class TimingPane;

/// The fields of one kind of section, built from the schema. It shows the keys that are set or needed; a button in each
/// group brings the others. It serves horizontal sections and rows alike.
class EntryForm : public QWidget
{
    Q_OBJECT

public:
    /// Its labels get Alt keys that are not among those taken.
    EntryForm(Session &session, SectionKind kind, QSet<QKeySequence> taken);

    /// The editor of the name, for the page to put at its top. Empty for a section without names.
    QWidget *title() const { return m_title; }
    /// Leads to the keys that few entries have, and also belongs at the page's top.
    QWidget *rareLink() const { return m_rareLink; }
    /// Returns those of the findings that belong to no field.
    std::vector<const Finding *> present(const Entry &entry, std::span<const Mark> marks);
    void commit();
    /// Without a key, the field that is most likely to be changed. With a value, the editor of that one.
    void focusKey(const KeySpec *key, const Value *value = nullptr);
    /// Those on display, from top to bottom.
    std::vector<SlotEditor *> editors() const;

signals:
    void messagesChanged();

private:
    struct Field {
        const KeySpec *key;
        QLabel *label;
        QWidget *stack;
        /// Those beyond the entry's slots are hidden, and kept for the next entry.
        std::vector<SlotEditor *> editors = {};
        bool isSet = false;
        bool isNeeded = false;
        /// Once it is, it stays so for as long as the entry is on display.
        bool isShown = false;
    };

    struct Group {
        QLabel *caption;
        QToolButton *more;
    };

    void addField(const KeySpec &key);
    void addGroup(FormGroup group, SectionKind kind);
    void addEditor(Field &field);
    void presentField(Field &field, const Entry &entry,
                      std::map<const Value *, std::vector<const Finding *>> &findings);
    void showGroups();
    void reveal(FormGroup group);

    Session &m_session;
    QGridLayout *m_grid;
    QWidget *m_title;
    QWidget *m_rareLink;
    PoolSummary *m_pool = nullptr;
    TimingPane *m_timing = nullptr;
    SectionKind m_kind;
    std::vector<Field> m_fields;
    std::map<FormGroup, Group> m_groups;
    EntryId m_entry = 0;
};

} // namespace lsb
