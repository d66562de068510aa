#pragma once

#include "views/common/page.h"
#include "views/forms/commentseditor.h"
#include "views/forms/entryactions.h"
#include "views/forms/entryform.h"
#include "views/tables/entrytable.h"

#include <QScrollArea>

namespace lsb {

/// The selected entry: what it means in a sentence, its fields, and its comments.
class FormPage : public Page
{
    Q_OBJECT

public:
    FormPage(Session &session, EntryActions &actions);

    void focusKey(const KeySpec *key);

protected:
    void refresh() override;

private:
    QWidget *createWelcome() const;
    void commit();
    void showHeading(const Entry &entry);
    /// Returns the findings that no field shows.
    std::vector<const Finding *> showFields(const Entry &entry);
    void followFocus(QWidget *focus);
    void showHelp();
    QSet<QKeySequence> takenMnemonics() const;

    EntryActions &m_actions;
    EntryId m_entry = 0;
    QWidget *m_welcome;
    QWidget *m_content;
    QLabel *m_title;
    QLabel *m_kind;
    QToolButton *m_condition;
    QLabel *m_sentence;
    QLabel *m_status;
    QToolButton *m_commentIn;
    QToolButton *m_addRow;
    QScrollArea *m_area;
    QBoxLayout *m_fields;
    FindingsStrip *m_findings;
    QLabel *m_unknownKeys;
    CommentsEditor *m_comments;
    QLabel *m_help;
    std::map<SectionKind, EntryForm *> m_forms;
    EntryForm *m_form = nullptr;
    EntryTable *m_usage = nullptr;
    qsizetype m_widgetCount = 0;
};

} // namespace lsb
