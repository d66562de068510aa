#pragma once

#include "views/common/page.h"
#include "views/forms/commentseditor.h"
#include "views/forms/entryactions.h"
#include "views/forms/entryform.h"
#include "views/forms/historypane.h"
#include "views/forms/insightpane.h"
#include "views/forms/offerpanel.h"
#include "views/forms/sentenceview.h"
#include "views/tables/entrytable.h"

#include <QTimer>

class QGridLayout;

namespace lsb {

/// The selected entry: its name, what it means in a sentence, its fields and its comments.
class FormPage : public Page
{
    Q_OBJECT

public:
    FormPage(Session &session, EntryActions &actions);

    void focusKey(const KeySpec *key);
    /// False if no field is about it.
    bool focusFinding(const Finding &finding);
    void focusComment() { m_comments->setFocus(); }
    /// Offers what can be done about the findings of the field with the focus, or else of the entry.
    void offerFixes();

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QToolButton *createMenuButton();
    void commit();
    void showHeading(const Entry &entry, bool isOtherEntry);
    void showFields(const Entry &entry);
    void showGrid(const Entry &entry);
    EntryId wantedEntry() const;
    bool isTypingInText() const;
    void present();
    void arrange(bool isWide);
    void showUnknownKeys(const Entry &entry);
    void followFocus(QWidget *focus);
    SlotEditor *focusedEditor() const;
    std::vector<FormMessages::Message> problems() const;
    void showMessages();
    QSet<QKeySequence> takenMnemonics() const;

    EntryActions &m_actions;
    EntryId m_entry = 0;
    OfferPanel *m_offers;
    QWidget *m_content = nullptr;
    QLabel *m_title;
    QBoxLayout *m_titles;
    QBoxLayout *m_rareLinks;
    QLabel *m_kind;
    SentenceView *m_sentence;

    QToolButton *m_commentIn;
    QToolButton *m_addRow;
    QScrollArea *m_area = nullptr;
    QBoxLayout *m_body = nullptr;
    QBoxLayout *m_fields;
    QLabel *m_unknownKeys;
    CommentsEditor *m_comments;
    FormMessages *m_messages;
    QLabel *m_help;
    /// The findings that belong to no field, and the snapshot that they lie in.
    std::vector<const Finding *> m_findings;
    SnapshotPointer m_shown;
    std::map<SectionKind, EntryForm *> m_forms;
    EntryForm *m_form = nullptr;
    std::map<SectionKind, EntryTable *> m_grids;
    EntryTable *m_grid = nullptr;

    InsightPane *m_insight;
    HistoryPane *m_history;
    QGridLayout *m_columns;
    /// Beside the fields in a wide window, and else below them.
    QWidget *m_side;
    qsizetype m_widgetCount = 0;
    QTimer m_pause;
};

} // namespace lsb
