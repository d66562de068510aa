#include "views/text/textbinding.h"

#include "model/base/tr.h"

#include <QPlainTextDocumentLayout>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace lsb {

namespace {

/// How much of both texts is the same at the start, up to `most`, and then at the end.
std::pair<qsizetype, qsizetype> commonEnds(const QString &a, const QString &b, qsizetype most)
{
    qsizetype head = std::min<qsizetype>(most, std::ranges::mismatch(a, b).in1 - a.begin());
    if (head > 0 && a[head - 1].isHighSurrogate())
        --head;
    qsizetype tail = std::mismatch(a.rbegin(), a.rend() - head, b.rbegin(), b.rend() - head).first - a.rbegin();
    if (tail > 0 && a[a.size() - tail].isLowSurrogate())
        --tail;
    return {head, tail};
}

} // namespace

TextBinding::TextBinding(Session &session, Document *document, QObject *parent)
    : QObject(parent), m_session(session), m_document(document)
{
    m_text.setUndoRedoEnabled(false);
    m_text.setDocumentLayout(new QPlainTextDocumentLayout(&m_text));
    connect(&m_text, &QTextDocument::contentsChange, this, [this](int position, int /*removed*/, int added) {
        if (m_following)
            return;
        m_changeBegin = position;
        m_changeEnd = position + added;
    });
    // By this second signal Qt has finished the change, so the text may be touched again.
    connect(&m_text, &QTextDocument::contentsChanged, this, &TextBinding::takeTypedChange);
    connect(document, &Document::linesReplaced, this, &TextBinding::follow);
}

void TextBinding::fill()
{
    if (!std::exchange(m_isFilled, true))
        restyle([this] { m_text.setPlainText(m_session.codec().decode(viewOf(m_document->bytes()))); });
}

int TextBinding::positionOf(int offset) const
{
    const int line = m_document->lineAt(offset);
    const Range range = m_document->rangeOfLines(line, line);
    return m_text.findBlockByNumber(line).position()
           + int(m_session.codec().decode(m_document->text({range.begin, std::min(offset, range.end)})).size());
}

int TextBinding::offsetOf(int position) const
{
    const QTextBlock block = m_text.findBlock(position);
    const int line = std::clamp(block.blockNumber(), 0, m_document->lineCount() - 1);
    const Range range = m_document->rangeOfLines(line, line);
    return range.begin + m_session.codec().byteCount(m_document->text(range), position - block.position());
}

void TextBinding::restyle(const std::function<void()> &change)
{
    const QScopedValueRollback following(m_following, true);
    change();
}

void TextBinding::reload()
{
    follow(0, m_text.blockCount() - 1, m_document->lineCount() - 1);
}

QString TextBinding::textOfBlocks(int first, int last) const
{
    QTextBlock block = m_text.findBlockByNumber(first);
    QString text = block.text();
    for (int line = first; line < last; ++line)
        text += '\n' + (block = block.next()).text();
    return text;
}

void TextBinding::takeTypedChange()
{
    if (m_following || m_changeBegin < 0)
        return;
    const int lastPosition = m_text.characterCount() - 1;
    const int begin = std::min(std::exchange(m_changeBegin, -1), lastPosition);
    const QTextBlock firstBlock = m_text.findBlock(begin);
    const int first = firstBlock.blockNumber();
    const int last = m_text.findBlock(std::min(m_changeEnd, lastPosition)).blockNumber();
    const Range range = m_document->rangeOfLines(first, last - m_text.blockCount() + m_document->lineCount());
    const Codec &codec = m_session.codec();
    const std::string_view bytes = m_document->text(range);
    const QString before = codec.decode(bytes);
    const QString after = textOfBlocks(first, last);
    const auto [head, tail] = commonEnds(
        before, after, begin == 0 && m_changeEnd > lastPosition ? before.size() : begin - firstBlock.position());

    const std::optional<std::string> typed =
        m_session.encode(after.mid(head, after.size() - head - tail), m_document->lineEnd(first));
    if (!typed)
        return show(first, last, before);
    const Range replaced{range.begin + codec.byteCount(bytes, head),
                         range.begin + codec.byteCount(bytes, before.size() - tail)};
    const bool isKeystroke = after.size() - head - tail <= 2 && (!typed->empty() || before.size() - head - tail <= 2);
    const QScopedValueRollback typing(m_typing, true);
    const int linesAfter = m_text.blockCount() - 1 - last;
    const QString name = typed->empty() ? Tr::tr("Delete text") : Tr::tr("Insert text");
    m_session.workspace().edit(isKeystroke ? Tr::tr("Typing") : name, {Edit::between(m_document, replaced, *typed)},
                               isKeystroke ? Merging::Typing : Merging::Never);
    // The new bytes may read differently from what was typed, as when two stand-ins form a character.
    show(first, last,
         codec.decode(m_document->text(m_document->rangeOfLines(first, m_document->lineCount() - 1 - linesAfter))));
}

void TextBinding::follow(int first, int oldLast, int newLast)
{
    if (!m_typing)
        show(first, oldLast, m_session.codec().decode(m_document->text(m_document->rangeOfLines(first, newLast))));
}

void TextBinding::show(int first, int lastBlock, const QString &wanted)
{
    const QString shown = textOfBlocks(first, lastBlock);
    if (shown != wanted) {
        const QScopedValueRollback following(m_following, true);
        const auto [head, tail] =
            commonEnds(shown, wanted, wanted.endsWith('\n' + shown) && !shown.isEmpty() ? 0 : shown.size());
        const int start = m_text.findBlockByNumber(first).position();
        QTextCursor cursor(&m_text);
        cursor.setPosition(start + int(head));
        cursor.setPosition(start + int(shown.size() - tail), QTextCursor::KeepAnchor);
        cursor.insertText(wanted.mid(head, wanted.size() - head - tail));
    }
    emit linesChanged(first, first + int(wanted.count('\n')));
}

} // namespace lsb
