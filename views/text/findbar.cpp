#include "views/text/findbar.h"

#include "model/base/tr.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QTextBlock>

namespace lsb {

FindBar::FindBar(Session &session, TextEditor *editor)
    : m_session(session), m_editor(editor), m_needle(queryEdit(Tr::tr("Find"))),
      m_replacement(queryEdit(Tr::tr("Replace with"))), m_matchCase(textButton("Aa", Tr::tr("Match case"))),
      m_wholeWords(textButton("[ab]", Tr::tr("Whole words only"))), m_result(plainLabel())
{
    m_needle->setObjectName("find");
    m_replacement->setObjectName("replacement");
    m_wholeWords->setObjectName("wholeWords");
    m_matchCase->setCheckable(true);
    m_wholeWords->setCheckable(true);
    m_result->hide();
    QToolButton *previous = iconButton("up", Tr::tr("Previous match"));
    QToolButton *next = iconButton("down", Tr::tr("Next match"));
    QToolButton *close = iconButton("close", Tr::tr("Close the search"));
    QToolButton *one = textButton(Tr::tr("Replace"));
    QToolButton *all = textButton(Tr::tr("Replace all"));
    all->setObjectName("replaceAll");
    m_replaceRow = holding(row(wide(m_replacement), one, all));
    setLayout(column(row(wide(m_needle), m_matchCase, m_wholeWords, previous, next, close), m_replaceRow, m_result));
    // Tab leads from what to find straight to what replaces it.
    orderTabs({m_needle, m_replacement, one, all, m_matchCase, m_wholeWords, previous, next, close});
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
    QString pattern = QRegularExpression::escape(Codec::conceal(m_needle->text()));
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
    m_result->hide();
    if (m_needle->text().isEmpty())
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

void FindBar::replace()
{
    const QTextCursor cursor = m_editor->textCursor();
    const QTextBlock block = m_editor->document()->findBlock(cursor.selectionStart());
    const int start = cursor.selectionStart() - block.position();
    const QRegularExpressionMatch match = pattern().match(block.text(), start);
    if (cursor.hasSelection() && match.capturedStart() == start && match.captured() == cursor.selectedText())
        m_editor->insertPlainText(Codec::conceal(m_replacement->text()));
    find(false);
}

void FindBar::replaceAll()
{
    const std::optional<std::string> replacement = m_session.encode(m_replacement->text());
    if (!replacement || m_needle->text().isEmpty())
        return;
    const int count = m_editor->binding()->replaceAll(pattern(), *replacement);
    m_result->setText(Tr::tr("Replaced %n match(es).", nullptr, count));
    m_result->show();
}

} // namespace lsb
