#include "views/forms/commentseditor.h"

#include "model/base/tr.h"
#include "model/edit/text/commentedits.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"
#include "views/forms/formgroups.h"

#include <QKeyEvent>

namespace lsb {

CommentsEditor::CommentsEditor(Session &session)
    : m_session(session), m_leading(new QPlainTextEdit), m_inner(new QFormLayout)
{
    m_leading->setObjectName("comment");
    m_leading->setAccessibleName(Tr::tr("Comment above the entry"));
    m_leading->setPlaceholderText(Tr::tr("Purpose, contact, ticket number"));
    m_leading->setTabChangesFocus(true);
    m_leading->setUndoRedoEnabled(false);
    m_leading->document()->setDocumentMargin(space::gap - 2);
    m_leading->installEventFilter(this);
    QLabel *label = formLabel(Tr::tr("&Comment"));
    label->setBuddy(m_leading);
    m_inner->setSpacing(space::gap);
    setMainField(m_leading);
    QBoxLayout *above = row(label, wide(m_leading));
    above->setAlignment(label, Qt::AlignTop);
    setLayout(column(captionLabel(Tr::tr("Why")), above, m_inner));
}

void CommentsEditor::present(const Entry &entry)
{
    constexpr std::size_t mostLinesShown = 50;
    const Snapshot &snapshot = m_session.snapshot();
    const bool otherEntry = std::exchange(m_entry, entry.id) != entry.id;
    const auto textAt = [&](LineRef ref) { return m_session.codec().decode(commentText(snapshot.line(ref))); };
    QStringList leading;
    std::ranges::transform(leadingComments(snapshot, entry), std::back_inserter(leading), textAt);
    const QString above = leading.join('\n');
    if (otherEntry
        || (!m_leading->document()->isModified() && m_leading->toPlainText() != above
            && m_leading->toPlainText() != above + '\n')) {
        m_leading->setPlainText(above);
        m_leading->moveCursor(QTextCursor::End);
    }

    if (otherEntry) {
        const int lines = std::clamp(int(leading.size()), innerComments(snapshot, entry).empty() ? 2 : 1, 6);
        m_leading->setFixedHeight(space::line() * lines + space::block);
    }

    std::vector<LineRef> inner = innerComments(snapshot, entry);
    inner.resize(std::min(inner.size(), mostLinesShown));
    for (int index = int(m_lines.size()); index < std::ssize(inner); ++index) {
        m_lines.push_back(lineEdit({}));
        m_lines.back()->setObjectName("comment/" + QString::number(index));
        QLabel *place = formLabel({});
        place->setForegroundRole(QPalette::PlaceholderText);
        m_inner->addRow(place, m_lines.back());
        connect(m_lines.back(), &QLineEdit::editingFinished, this, [this, index] { commitInner(index); });
    }
    for (int index = 0; index < std::ssize(m_lines); ++index) {
        QLineEdit *field = m_lines[index];
        if (const bool used = index < std::ssize(inner); used == field->isHidden())
            m_inner->setRowVisible(index, used);
        if (index >= std::ssize(inner))
            continue;
        const QString place = Tr::tr("line %1").arg(snapshot.lineNumber(inner[index]));
        static_cast<QLabel *>(m_inner->labelForField(field))->setText(place);
        field->setAccessibleName(Tr::tr("Comment in %1").arg(place));
        if (!otherEntry && (field->isModified() || field->text() == textAt(inner[index])))
            continue;
        field->setText(textAt(inner[index]));
        field->setCursorPosition(0);
    }
}

void CommentsEditor::commit()
{
    for (int index = 0; index < std::ssize(m_lines); ++index)
        commitInner(index);
    if (!m_leading->document()->isModified())
        return;
    m_leading->document()->setModified(false);
    const QString typed = Codec::conceal(m_leading->document()
                                             ->toRawText()
                                             .replace(QChar::ParagraphSeparator, '\n')
                                             .replace(QChar::LineSeparator, '\n'));
    if (const auto text = m_session.encode(typed))
        m_session.workspace().submit(
            Intent::forEntry(Tr::tr("Edit comment"), m_entry, [text](const Snapshot &snapshot, const Entry &entry) {
                return setLeadingComments(snapshot, entry, *text);
            }));
}

void CommentsEditor::commitInner(int index)
{
    if (!m_lines[index]->isModified())
        return;
    m_lines[index]->setModified(false);
    if (const auto text = m_session.encode(m_lines[index]->text()))
        m_session.workspace().submit(Intent::forEntry(Tr::tr("Edit comment"), m_entry,
                                                      [text, index](const Snapshot &snapshot, const Entry &entry) {
                                                          return setInnerComment(snapshot, entry, index, *text);
                                                      }));
}

bool CommentsEditor::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::FocusOut)
        commit();
    return claimsWindowKey(event);
}

} // namespace lsb
