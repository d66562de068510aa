#include "views/text/texteditor.h"

#include "model/ask/assist/assistance.h"
#include "model/base/tr.h"
#include "model/workspace/linecomments.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"
#include "views/problems/fixmenu.h"

#include <QAbstractItemView>
#include <QMimeData>
#include <QScrollBar>
#include <QToolTip>

namespace lsb {

TextEditor::TextEditor(Session &session) : CodeView(session)
{
    setObjectName("text");
    setAccessibleName(Tr::tr("Text of the file"));
    setAccessibleDescription(Tr::tr("F6 leaves the text."));
    // Dropped files go to the window.
    setAcceptDrops(false);
    connect(this, &CodeView::markClicked, this, &TextEditor::offerFixes, Qt::QueuedConnection);
}

void TextEditor::toggleComment()
{
    const QTextCursor cursor = textCursor();
    const int first = document()->findBlock(cursor.selectionStart()).blockNumber();
    const int last = document()->findBlock(std::max(cursor.selectionStart(), cursor.selectionEnd() - 1)).blockNumber();
    session().workspace().edit(Tr::tr("Toggle comment"), commentToggles(binding()->document(), first, last));
}

QString TextEditor::wordAtCursor() const
{
    const QString rest = textCursor().block().text().mid(wordBeforeCursor().positionInBlock());
    return rest.left(std::ranges::find_if(rest, breaksWord) - rest.begin());
}

QTextCursor TextEditor::wordBeforeCursor() const
{
    QTextCursor cursor = textCursor();
    cursor.clearSelection();
    const QString line = cursor.block().text();
    int start = cursor.positionInBlock();
    while (start > 0 && !breaksWord(line[start - 1]))
        --start;
    cursor.setPosition(cursor.block().position() + start, QTextCursor::KeepAnchor);
    return cursor;
}

void TextEditor::complete()
{
    // Its words are those of lsb.resources.
    if (session().workspace().clusterFileOf(binding()->document()))
        return;
    if (!m_completer) {
        m_completer = new QCompleter(&m_completions, this);
        m_completer->setWidget(this);
        m_completer->setCaseSensitivity(Qt::CaseInsensitive);
        connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this,
                [this](const QString &word) { wordBeforeCursor().insertText(word + tailFor(word)); });
    }
    session().workspace().drain();
    const QTextCursor cursor = textCursor();
    m_completions.setStringList(completionsAt(session().snapshot(), lineOf(cursor.block()),
                                              cursor.block().text().left(cursor.positionInBlock()).toStdString()));
    showCompletions();
}

QString TextEditor::tailFor(const QString &word) const
{

    const bool alone = textCursor().block().text().trimmed() == wordBeforeCursor().selectedText();
    return completionTail(session().selectedEntry(), word, alone);
}

void TextEditor::showCompletions()
{
    m_completer->setCompletionPrefix(wordBeforeCursor().selectedText());
    QAbstractItemView *popup = m_completer->popup();
    QRect area = cursorRect().translated(viewport()->pos());
    area.setWidth(popup->sizeHintForColumn(0) + popup->verticalScrollBar()->sizeHint().width() + 8);
    m_completer->complete(area);
    popup->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void TextEditor::addFixes(QMenu *menu)
{
    session().workspace().drain();
    for (const Finding *finding : findingsIn(textCursor().block())) {
        addRemedies(menu, session(), *finding);
        menu->addSeparator();
    }
}

void TextEditor::offerFixes()
{
    QMenu menu(this);
    addFixes(&menu);
    if (menu.isEmpty()) {
        session().notify(Tr::tr("There is no quick fix for this line."));
        return;
    }
    menu.setActiveAction(menu.actions().constFirst());
    menu.exec(viewport()->mapToGlobal(cursorRect().bottomLeft()));
}

int TextEditor::includedFile() const
{
    const LineRef line = lineOf(textCursor().block());
    if (!line.isValid())
        return -1;
    const auto &includes = session().snapshot().sources.texts[line.file].includes;
    return includes.contains(line.line) ? includes.at(line.line) : -1;
}

std::optional<Spot> TextEditor::definitionAtCursor() const
{
    const Snapshot &snapshot = session().snapshot();
    QString word = wordAtCursor();
    if (word.endsWith('@') || word.endsWith('/'))
        word.chop(1);
    return word.isEmpty() ? std::nullopt
                          : definitionFor(snapshot, snapshot.entryAt(lineOf(textCursor().block())), word.toStdString());
}

void TextEditor::goToDefinition()
{
    session().workspace().drain();
    if (const int file = includedFile(); file >= 0)
        session().showPlace({file, {}}, true);
    else if (const std::optional<Spot> spot = definitionAtCursor())
        session().showSpot(spot->identity, spot->offset, true);
    else
        session().notify(
            Tr::tr("Here is no name that a file of the cluster defines, and no include that can be read."));
}

bool TextEditor::event(QEvent *event)
{
    return !claimsWindowKey(event) && CodeView::event(event);
}

QString TextEditor::hoverText(const QPoint &point) const
{
    const QTextCursor cursor = cursorForPosition(point);
    const LineRef line = lineOf(cursor.block());
    if (!line.isValid() || !session().workspace().isCurrent())
        return {};
    const int offset = binding()->offsetOf(cursor.position());
    QStringList parts;
    for (const Finding *finding : findingsIn(cursor.block())) {
        if (finding->place.range.contains(offset))
            parts << finding->message();
    }
    if (const QChar character = document()->characterAt(cursor.position()); Codec::isStandIn(character))
        parts << Tr::tr("A byte or character that cannot be shown. It stays in the file as it is.");
    parts << helpAt(session().snapshot(), line.file, offset);
    parts.removeAll({});
    return parts.join("\n\n");
}

bool TextEditor::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || !binding())
        return CodeView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(hoverText(help->pos())), viewport());
    return true;
}

void TextEditor::keyPressEvent(QKeyEvent *event)
{
    const bool completing = m_completer && m_completer->popup()->isVisible();
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (completing && (enter || event->key() == Qt::Key_Tab || event->key() == Qt::Key_Escape))
        return event->ignore();
    // Shift+Enter would type U+2028, and some keyboards type a no-break space.
    if (enter)
        insertPlainText("\n");
    else if (!event->text().isEmpty() && event->text().front().unicode() > 0x7F)
        insertPlainText(Codec::conceal(event->text()));
    else
        CodeView::keyPressEvent(event);
    if (completing && event->key() == Qt::Key_Space)
        m_completer->popup()->hide();
    else if (completing)
        showCompletions();
}

void TextEditor::mouseReleaseEvent(QMouseEvent *event)
{
    CodeView::mouseReleaseEvent(event);
    if (event->modifiers() == Qt::ControlModifier && (includedFile() >= 0 || definitionAtCursor()))
        goToDefinition();
}

void TextEditor::contextMenuEvent(QContextMenuEvent *event)
{
    if (event->reason() == QContextMenuEvent::Mouse && !textCursor().hasSelection())
        setTextCursor(cursorForPosition(event->pos()));
    QMenu menu(this);
    addFixes(&menu);
    if (includedFile() >= 0)
        menu.addAction(icon("include"), Tr::tr("Open the included file"), this, &TextEditor::goToDefinition);
    else if (definitionAtCursor())
        menu.addAction(Tr::tr("Go to the definition"), this, &TextEditor::goToDefinition);
    menu.addActions(actions());
    menu.exec(event->globalPos());
}

QMimeData *TextEditor::createMimeDataFromSelection() const
{
    auto *data = new QMimeData;
    data->setText(Codec::reveal(textCursor().selectedText().replace(QChar::ParagraphSeparator, '\n')));
    return data;
}

void TextEditor::insertFromMimeData(const QMimeData *source)
{
    if (source->hasText())
        insertPlainText(Codec::conceal(source->text()));
}

} // namespace lsb
