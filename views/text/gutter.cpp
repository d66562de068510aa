#include "views/text/gutter.h"

#include "views/common/decorations.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/text/codeview.h"

#include <QPainter>
#include <QToolTip>

namespace lsb {

namespace {

constexpr int markWidth = 16;
constexpr int foldWidth = 14;

} // namespace

Gutter::Gutter(CodeView &view, Session &session) : QWidget(&view), m_view(view), m_session(session)
{
    setObjectName("gutter");
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&session.changes(), &ChangeTracker::updated, this, qOverload<>(&QWidget::update));
    connect(&view, &QPlainTextEdit::updateRequest, this,
            [this](const QRect &due, int dy) { dy != 0 ? update() : update(0, due.y(), width(), due.height()); });
}

int Gutter::widthNeeded() const
{
    const int digits = std::max(2, int(QString::number(m_view.blockCount()).size()));
    return markWidth + foldWidth + m_view.fontMetrics().horizontalAdvance('9') * digits;
}

void Gutter::setMarks(std::vector<Mark> marks)
{
    const std::vector<Mark> oldMarks = std::exchange(m_marks, std::move(marks));
    for (const Row &row : rowsInView()) {
        const auto isHere = [&](const Mark &mark) { return mark.cursor.block() == row.block; };
        if (std::ranges::any_of(oldMarks, isHere) || std::ranges::any_of(m_marks, isHere))
            update(row.rect);
    }
}

void Gutter::setEntry(const QTextCursor &entry)
{
    const auto linesOf = [this](const QTextCursor &span) {
        return std::pair(m_view.document()->findBlock(span.anchor()).blockNumber(),
                         span.isNull() ? -1 : span.blockNumber());
    };
    if (linesOf(entry) != linesOf(m_entry))
        update();
    m_entry = entry;
}

void Gutter::clear()
{
    m_marks.clear();
    m_entry = {};
}

std::vector<Gutter::Row> Gutter::rowsInView() const
{
    std::vector<Row> rows;
    qreal top = 0;
    for (const QTextBlock &block : m_view.blocksInView()) {
        // Asked for a line's place, the view would add up all those above it.
        if (rows.empty())
            top = m_view.rectOf(block).top();
        const qreal height = m_view.document()->documentLayout()->blockBoundingRect(block).height();
        rows.push_back({block, {0, qRound(top), width(), qRound(height)}});
        top += height;
    }
    return rows;
}

void Gutter::paint(const QRegion &due)
{
    QPainter painter(this);
    painter.fillRect(rect(), m_view.palette().window());
    painter.setPen(m_view.palette().placeholderText().color());
    const QColor band = colours().tint(colours().accent);
    const int height = m_view.fontMetrics().height();
    for (const auto &[block, line] : rowsInView()) {
        if (!due.intersects(line))
            continue;
        if (!m_entry.isNull() && block.position() + block.length() > m_entry.selectionStart()
            && block.position() <= m_entry.selectionEnd())
            painter.fillRect(line, band);
        if (m_session.changes().isChanged(m_view.binding()->document(), block.blockNumber()))
            painter.fillRect(line.right() - 2, line.top(), 3, line.height(), colours().accent);
        painter.drawText(line.adjusted(0, 0, -foldWidth, 0), Qt::AlignRight | Qt::AlignTop,
                         QString::number(block.blockNumber() + 1));
        Severity worst = Severity::None;
        for (const Mark &mark : m_marks)
            worst = mark.cursor.block() == block ? std::min(worst, mark.severity) : worst;
        if (worst != Severity::None)
            icon(worst).paint(&painter, 1, line.top() + (height - 13) / 2, 13, 13);
        if (Highlighter::startsFold(block))
            icon(block.next().isVisible() ? "down" : "right")
                .paint(&painter, line.right() - 12, line.top() + (height - 11) / 2, 11, 11);
    }
}

void Gutter::press(QPoint point)
{
    const QTextBlock block = m_view.cursorForPosition({0, point.y()}).block();
    if (point.x() > width() - foldWidth && Highlighter::startsFold(block))
        return m_view.toggleFold(block);
    m_view.setTextCursor(QTextCursor(block));
    if (!m_view.findingsIn(block).empty())
        emit markClicked();
}

void Gutter::showFindings(const QHelpEvent &help)
{
    QStringList messages;
    for (const Finding *finding : m_view.findingsIn(m_view.cursorForPosition({0, help.y()}).block()))
        messages << finding->message();
    QToolTip::showText(help.globalPos(), plainToolTip(messages.join('\n')), this);
}

bool Gutter::event(QEvent *event)
{
    if (event->type() == QEvent::Paint && m_view.binding())
        paint(static_cast<QPaintEvent *>(event)->region());
    else if (event->type() == QEvent::MouseButtonPress && m_view.binding())
        press(static_cast<QMouseEvent *>(event)->pos());
    else if (event->type() == QEvent::ToolTip && m_view.binding())
        showFindings(*static_cast<QHelpEvent *>(event));
    else
        return QWidget::event(event);
    return true;
}

} // namespace lsb
