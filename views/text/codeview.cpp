#include "views/text/codeview.h"

#include "views/common/decorations.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/text/gutter.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QTimer>

namespace lsb {

CodeView::CodeView(Session &session) : m_session(session), m_gutter(new Gutter(*this, session))
{
    setFont(fixedFont());
    setLineWrapMode(NoWrap);
    m_highlighter.setPalette(palette());
    connect(m_gutter, &Gutter::markClicked, this, &CodeView::markClicked);
    // The scroll bar stays silent when the view follows the cursor.
    connect(this, &QPlainTextEdit::updateRequest, this, &CodeView::followScrolling);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (m_binding && !m_binding->isFollowing())
            unfoldAround(textCursor().block());
    });
    connect(&session.workspace(), &Workspace::snapshotChanged, this, &CodeView::indexFindings);
    connect(&session, &Session::selectionChanged, this, &CodeView::markLinesInView);
}

void CodeView::setBinding(TextBinding *binding)
{
    if (m_binding)
        disconnect(m_binding, nullptr, this, nullptr);
    m_binding = nullptr;
    m_gutter->clear();
    m_dimmed.clear();
    m_topLine = -1;
    setExtraSelections({});
    if (!binding)
        return setDocument(nullptr);
    binding->restyle([&] {
        QTextOption option = document()->defaultTextOption();
        option.setTabStopDistance(8 * QFontMetricsF(font()).horizontalAdvance(' '));
        binding->text()->setDefaultFont(font());
        binding->text()->setDefaultTextOption(option);
        setDocument(binding->text());
        binding->fill();
        setTextCursor(QTextCursor(document()));
    });
    m_binding = binding;
    // Its lines may have changed while another file was shown.
    m_highlighter.invalidateAll();
    connect(binding, &TextBinding::linesChanged, this, &CodeView::linesChanged);
    placeGutter();
    colourLinesInView();
    indexFindings();
}

std::vector<QTextBlock> CodeView::blocksInView() const
{
    std::vector<QTextBlock> blocks;
    const int most = viewport()->height() / fontMetrics().height() + 2;
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && std::ssize(blocks) < most; block = block.next()) {
        if (block.isVisible())
            blocks.push_back(block);
    }
    return blocks;
}

LineRef CodeView::lineOf(const QTextBlock &block) const
{
    const int file = m_session.workspace().fileOf(m_binding->document());
    return file < 0 || !block.isValid() ? LineRef()
                                        : m_session.snapshot().lineAt(file, m_binding->offsetOf(block.position()));
}

void CodeView::linesChanged(int first, int last)
{
    QTextBlock block = document()->findBlockByNumber(first);
    for (int line = first; line <= last; ++line, block = block.next())
        Highlighter::invalidate(block);
    // A fold whose head has changed might have nothing left to open it by.
    unfoldAround(block);
    placeGutter();
    colourLinesInView();
}

void CodeView::colourLinesInView()
{
    if (!m_binding || m_colouring)
        return;
    const QScopedValueRollback colouring(m_colouring, true);
    std::vector<QTextBlock> coloured = blocksInView();
    m_binding->restyle([&] {
        std::erase_if(coloured, [this](const QTextBlock &block) { return !m_highlighter.highlight(block); });
        if (coloured.empty())
            return;
        QAbstractTextDocumentLayout *layout = document()->documentLayout();
        const QSizeF size = layout->documentSize();
        // The layout would have all lines in view repainted.
        QSignalBlocker quiet(layout);
        const int begin = coloured.front().position();
        document()->markContentsDirty(begin, coloured.back().position() + coloured.back().length() - begin);
        quiet.unblock();
        if (layout->documentSize() != size)
            emit layout->documentSizeChanged(layout->documentSize());
        for (const QTextBlock &block : coloured)
            emit layout->updateBlock(block);
    });
}

void CodeView::indexFindings()
{
    if (!m_binding)
        return;
    m_indexed = m_session.workspace().snapshot();
    const int file = m_session.workspace().fileOf(m_binding->document());
    m_findings.clear();
    for (int index = 0; index < std::ssize(m_indexed->findings); ++index) {
        if (m_indexed->findings[index].place.file == file)
            m_findings.push_back(index);
    }
    markLinesInView();
}

std::vector<const Finding *> CodeView::findingsIn(const QTextBlock &block) const
{
    constexpr int mostPerLine = 20;
    const auto lineOfFinding = [&](int index) {
        return m_binding->document()->lineAt(
            m_session.workspace().currentOffset(m_binding->document(), m_indexed->findings[index].place.range.begin));
    };
    std::vector<const Finding *> found;
    for (const int index :
         std::ranges::equal_range(m_findings, block.blockNumber(), {}, lineOfFinding) | std::views::take(mostPerLine))
        found.push_back(&m_indexed->findings[index]);
    return found;
}

void CodeView::markLinesInView()
{
    if (!m_binding || m_indexed != m_session.workspace().snapshot())
        return;
    // Marking lays lines out, which can scroll or resize, and Qt is not ready for new marks then.
    if (m_marking)
        return QTimer::singleShot(0, this, &CodeView::markLinesInView);
    const QScopedValueRollback marking(m_marking, true);
    const auto cursorFor = [&](Range range) {
        QTextCursor cursor(document());
        cursor.setPosition(
            m_binding->positionOf(m_session.workspace().currentOffset(m_binding->document(), range.begin)));
        cursor.setPosition(m_binding->positionOf(m_session.workspace().currentOffset(m_binding->document(), range.end)),
                           QTextCursor::KeepAnchor);
        return cursor;
    };
    QList<QTextEdit::ExtraSelection> underlines;
    std::vector<Gutter::Mark> marks;
    if (m_session.workspace().isCurrent() || !m_isInactive)
        m_dimmed.clear();
    for (const QTextBlock &block : blocksInView()) {
        if (m_isInactive && m_session.workspace().isCurrent() && m_isInactive(lineOf(block)))
            m_dimmed.emplace_back(block);
        for (const Finding *finding : findingsIn(block)) {
            QTextCharFormat format;
            format.setUnderlineStyle(finding->severity == Severity::Note ? QTextCharFormat::DotLine
                                                                         : QTextCharFormat::WaveUnderline);
            format.setUnderlineColor(colours().ink(toneOf(finding->severity)));
            underlines.append({cursorFor(finding->place.range), format});
            marks.push_back({QTextCursor(block), finding->severity});
        }
    }
    setExtraSelections(underlines);
    m_gutter->setMarks(std::move(marks));

    const Entry *entry = m_session.selectedEntry();
    const bool here = entry && entry->first.file == entry->last.file
                      && m_session.workspace().documentOf(entry->first.file) == m_binding->document();
    QTextCursor extent;
    if (here)
        extent = cursorFor({m_indexed->line(entry->first).whole.begin, m_indexed->line(entry->last).whole.end - 1});
    m_gutter->setEntry(extent);
    if (m_isInactive)
        viewport()->update();
}

void CodeView::setDimming(const std::function<bool(LineRef)> &isInactive)
{
    m_isInactive = isInactive;
    markLinesInView();
    viewport()->update();
}

void CodeView::moveCursorTo(int position, int anchor)
{
    QTextCursor cursor(document());
    cursor.setPosition(anchor < 0 ? position : anchor);
    cursor.setPosition(position, QTextCursor::KeepAnchor);
    unfoldAround(cursor.block());
    const std::vector<QTextBlock> shown = blocksInView();
    const bool inView =
        std::ranges::count(
            shown | std::views::take(std::max<std::ptrdiff_t>(1, viewport()->height() / fontMetrics().height() - 3)),
            cursor.block())
        > 0;
    setTextCursor(cursor);
    if (!inView)
        centerCursor();
}

void CodeView::setBlocksVisible(const QTextBlock &first, const QTextBlock &last, bool visible)
{
    m_binding->restyle([&] {
        for (QTextBlock block = first; block != last.next(); block = block.next()) {
            block.setVisible(visible);
            block.setLineCount(visible ? 1 : 0);
        }
        document()->markContentsDirty(first.position(), last.position() + last.length() - first.position());
    });
    emit document()->documentLayout()->documentSizeChanged(document()->documentLayout()->documentSize());
    colourLinesInView();
    markLinesInView();
    viewport()->update();
}

void CodeView::unfoldAround(const QTextBlock &block)
{
    if (!block.isValid() || block.isVisible())
        return;
    QTextBlock first = block;
    QTextBlock last = block;
    while (first.previous().isValid() && !first.previous().isVisible())
        first = first.previous();
    while (last.next().isValid() && !last.next().isVisible())
        last = last.next();
    setBlocksVisible(first, last, true);
}

void CodeView::toggleFold(QTextBlock block)
{
    if (block.next().isValid() && !block.next().isVisible())
        return unfoldAround(block.next());
    for (const int line = block.blockNumber(); block.isValid(); block = block.previous()) {
        const QTextBlock end = m_highlighter.foldEnd(block);
        if (!end.isValid() || end.blockNumber() < line)
            continue;
        if (textCursor().blockNumber() > block.blockNumber() && textCursor().blockNumber() <= end.blockNumber())
            setTextCursor(QTextCursor(block));
        return setBlocksVisible(block.next(), end, false);
    }
}

void CodeView::placeGutter()
{
    const int width = m_gutter->widthNeeded();
    if (width != viewportMargins().left())
        setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, viewport()->height());
}

void CodeView::paintStandIns(QPainter &painter, const QTextBlock &block) const
{
    for (const QTextLayout::FormatRange &range : block.layout()->formats()) {
        if (range.format.foreground().color() != Qt::transparent || block.layout()->lineCount() == 0)
            continue;
        const QTextLine line = block.layout()->lineAt(0);
        const QRectF cell =
            QRectF(QPointF(line.cursorToX(range.start), 0), QPointF(line.cursorToX(range.start + 1), line.height()))
                .translated(rectOf(block).topLeft());
        if (cell.left() > viewport()->width())
            return;
        QFont tiny = font();
        tiny.setPixelSize(std::max(6, int(line.height() / 2)));
        const QString label = Codec::standInLabel(document()->characterAt(block.position() + range.start));
        painter.fillRect(cell.width() < 3 ? cell.adjusted(-1, 0, 2, 0) : cell, colours().amber);
        painter.setFont(tiny);
        painter.setPen(Qt::black);
        painter.drawText(cell, Qt::AlignHCenter | Qt::AlignTop, label.left(1));
        painter.drawText(cell, Qt::AlignHCenter | Qt::AlignBottom, label.right(1));
    }
}

void CodeView::paintEvent(QPaintEvent *event)
{
    for (const QTextCursor &line : m_dimmed)
        QPainter(viewport())
            .fillRect(QRectF(0, rectOf(line.block()).top(), viewport()->width(), rectOf(line.block()).height()),
                      dimmedBase(palette()));
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    for (const QTextBlock &block : blocksInView())
        paintStandIns(painter, block);
}

void CodeView::resizeEvent(QResizeEvent *event)
{
    if (!m_binding)
        return QPlainTextEdit::resizeEvent(event);
    // At a new width Qt makes a layout for every line. Ours do not wrap, so only the range of scrolling gains by it.
    constexpr int mostLinesToLayOut = 10'000;
    QResizeEvent ofHeight(event->size(), {event->size().width(), event->oldSize().height()});
    m_binding->restyle([&] { QPlainTextEdit::resizeEvent(blockCount() > mostLinesToLayOut ? &ofHeight : event); });
    placeGutter();
    colourLinesInView();
    markLinesInView();
}

void CodeView::followScrolling()
{
    if (!m_binding || firstVisibleBlock().blockNumber() == m_topLine)
        return;
    // Scrolling can come in the middle of an edit, when text and document do not agree yet.
    if (!m_binding->isSettled() || m_colouring)
        return QTimer::singleShot(0, this, &CodeView::followScrolling);
    m_topLine = firstVisibleBlock().blockNumber();
    colourLinesInView();
    markLinesInView();
}

void CodeView::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() != QEvent::PaletteChange)
        return;
    m_highlighter.setPalette(palette());
    colourLinesInView();
}

} // namespace lsb
