#include "views/text/findbar.h"

#include "model/base/tr.h"
#include "model/workspace/replacing.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QComboBox>
#include <QTextBlock>

namespace lsb {

namespace {

enum Reach { ThisFile, Selection, AllFiles };

} // namespace

FindBar::FindBar(Session &session, TextEditor *editor)
    : m_session(session), m_editor(editor), m_needle(queryEdit(Tr::tr("Find"))),
      m_replacement(queryEdit(Tr::tr("Replace with"))), m_matchCase(textButton("Aa", Tr::tr("Match case"))),
      m_wholeWords(textButton("[ab]", Tr::tr("Whole words only"))),
      m_regular(textButton(".*", Tr::tr("Regular expression"))),
      m_scope(comboBox(Tr::tr("Where to replace all"),
                       {Tr::tr("in this file"), Tr::tr("in the selection"), Tr::tr("in included files too")})),
      m_result(plainLabel())
{
    m_needle->setObjectName("find");
    m_replacement->setObjectName("replacement");
    m_wholeWords->setObjectName("wholeWords");
    m_regular->setObjectName("regular");
    m_scope->setObjectName("scope");
    m_regular->setCheckable(true);
    m_matchCase->setCheckable(true);
    m_wholeWords->setCheckable(true);
    m_result->hide();
    QToolButton *previous = iconButton("up", Tr::tr("Previous match"));
    QToolButton *next = iconButton("down", Tr::tr("Next match"));
    QToolButton *close = iconButton("close", Tr::tr("Close the search"));
    QToolButton *one = textButton(Tr::tr("Replace"));
    QToolButton *all = textButton(Tr::tr("Replace all"));
    all->setObjectName("replaceAll");
    m_replaceRow = holding(column(row(wide(m_replacement), one), row(Stretch(), m_scope, all)));
    setLayout(column(row(wide(m_needle), m_matchCase, m_wholeWords, m_regular, previous, next, close), m_replaceRow,
                     m_result));
    // Tab leads from what to find straight to what replaces it.
    orderTabs(
        {m_needle, m_replacement, one, m_scope, all, m_matchCase, m_wholeWords, m_regular, previous, next, close});
    hide();

    connect(m_needle, &QLineEdit::textEdited, this,
            [this] { findFrom(m_editor->textCursor().selectionStart(), false); });
    connect(m_needle, &QLineEdit::returnPressed, this,
            [this] { find(QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)); });
    connect(m_replacement, &QLineEdit::returnPressed, this, &FindBar::replace);
    connect(previous, &QToolButton::clicked, this, [this] { find(true); });
    connect(next, &QToolButton::clicked, this, [this] { find(false); });
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(one, &QToolButton::clicked, this, &FindBar::replace);
    connect(all, &QToolButton::clicked, this, &FindBar::replaceAll);
}

void FindBar::open(bool withReplace)
{
    const QString selected = m_editor->textCursor().selectedText();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_needle->setText(selected);
    m_selection = m_editor->textCursor();
    if (selected.contains(QChar::ParagraphSeparator))
        m_scope->setCurrentIndex(Selection);
    else if (m_scope->currentIndex() == Selection)
        m_scope->setCurrentIndex(ThisFile);
    m_replaceRow->setVisible(withReplace);
    show();
    m_needle->setFocus();
    m_needle->selectAll();
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Escape)
        return QWidget::keyPressEvent(event);
    m_editor->setFocus();
    hide();
}

QRegularExpression FindBar::pattern() const
{
    const QString needle = Codec::conceal(m_needle->text());
    QString pattern = m_regular->isChecked() ? "(?:" + needle + ')' : QRegularExpression::escape(needle);
    // A word is a whole name: regress is none in regress_total, regress-old or regress.eu.
    if (m_wholeWords->isChecked())
        pattern = R"((?<!\w)(?<!\w[-.]))" + pattern + R"((?![-.]?\w))";
    QRegularExpression::PatternOptions options = QRegularExpression::UseUnicodePropertiesOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, !m_matchCase->isChecked());
    return QRegularExpression(pattern, options);
}

void FindBar::find(bool backwards)
{
    if (m_needle->text().isEmpty())
        return open(false);
    findFrom(backwards ? m_editor->textCursor().selectionStart() : m_editor->textCursor().selectionEnd(), backwards);
}

void FindBar::findFrom(int position, bool backwards)
{
    const QTextDocument *text = m_editor->document();
    if (!hasPattern())
        return;
    QTextDocument::FindFlags how;
    how.setFlag(QTextDocument::FindBackward, backwards);
    how.setFlag(QTextDocument::FindCaseSensitively, m_matchCase->isChecked());
    QTextCursor match = text->find(pattern(), position, how);
    if (match.isNull())
        match = text->find(pattern(), backwards ? text->characterCount() - 1 : 0, how);
    m_result->setText(Tr::tr("No match."));
    m_result->setVisible(match.isNull());
    if (!match.isNull())
        m_editor->moveCursorTo(match.position(), match.anchor());
}

Replacing FindBar::replacing() const
{
    return {pattern(), Codec::conceal(m_replacement->text()), m_regular->isChecked()};
}

bool FindBar::hasPattern()
{
    const bool isValid = pattern().isValid();
    setOptionalText(m_result,
                    isValid ? QString() : Tr::tr("This is no regular expression: %1").arg(pattern().errorString()));
    return isValid && !m_needle->text().isEmpty();
}

void FindBar::replace()
{
    if (!hasPattern())
        return;
    const QTextCursor cursor = m_editor->textCursor();
    const QTextBlock block = m_editor->document()->findBlock(cursor.selectionStart());
    const int start = cursor.selectionStart() - block.position();
    const QRegularExpressionMatch match = pattern().match(block.text(), start);
    if (cursor.hasSelection() && match.capturedStart() == start && match.captured() == cursor.selectedText())
        m_editor->insertPlainText(replacing().textFor(match));
    find(false);
}

void FindBar::replaceAll()
{
    if (!hasPattern() || !m_session.encode(m_replacement->text()))
        return;
    Workspace &workspace = m_session.workspace();
    workspace.drain();
    const TextBinding *shown = m_editor->binding();
    std::vector<Edit> edits;
    int count = 0;
    for (Document *document : workspace.documents()) {
        const bool isIncluded = m_scope->currentIndex() == AllFiles && workspace.fileOf(document) >= 0;
        if (document != shown->document() && !isIncluded)
            continue;
        Range within{0, int(document->bytes().size())};
        if (m_scope->currentIndex() == Selection) {
            const bool isKept = m_selection.hasSelection() && m_selection.document() == m_editor->document();
            const QTextCursor selection = isKept ? m_selection : m_editor->textCursor();
            within = {shown->offsetOf(selection.selectionStart()), shown->offsetOf(selection.selectionEnd())};
        }
        const Replaced replaced = replaceMatches(document, m_session.codec(), replacing(), within);
        edits.push_back(replaced.edit);
        count += replaced.count;
    }
    workspace.edit(Tr::tr("Replace all"), edits);
    m_result->setText(Tr::tr("Replaced %n match(es).", nullptr, count));
    m_result->show();
}

} // namespace lsb
