#pragma once

#include "views/text/highlighter.h"
#include "views/text/textbinding.h"

#include <QPlainTextEdit>

namespace lsb {

class Gutter;

/// Draws a file's text: colours, folds, stand-ins and findings. It works only on the lines in view.
class CodeView : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit CodeView(Session &session);

    TextBinding *binding() const { return m_binding; }
    void setBinding(TextBinding *binding);
    /// Unfolds it, and scrolls only if it is out of view.
    void moveCursorTo(int position, int anchor = -1);
    /// Folds or unfolds the innermost section or block around this one.
    void toggleFold(QTextBlock block);
    /// Lines for which this holds get a grey band. It gets lines of the snapshot.
    void setDimming(const std::function<bool(LineRef)> &isInactive);
    /// The findings that touch a line of the text.
    std::vector<const Finding *> findingsIn(const QTextBlock &block) const;
    std::vector<QTextBlock> blocksInView() const;
    QRectF rectOf(const QTextBlock &block) const { return blockBoundingGeometry(block).translated(contentOffset()); }

signals:
    void markClicked();

protected:
    Session &session() const { return m_session; }
    /// The line of the snapshot that a block shows. Invalid while the snapshot is behind.
    LineRef lineOf(const QTextBlock &block) const;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void linesChanged(int first, int last);
    void followScrolling();
    void colourLinesInView();
    void indexFindings();
    void markLinesInView();
    void setBlocksVisible(const QTextBlock &first, const QTextBlock &last, bool visible);
    void unfoldAround(const QTextBlock &block);
    void placeGutter();
    void paintStandIns(QPainter &painter, const QTextBlock &block) const;

    Session &m_session;
    TextBinding *m_binding = nullptr;
    Highlighter m_highlighter;
    Gutter *m_gutter;
    /// Indices of this file's findings, front to back.
    std::vector<int> m_findings;
    SnapshotPointer m_indexed;
    std::function<bool(LineRef)> m_isInactive;
    std::vector<QTextCursor> m_dimmed;
    int m_topLine = 0;
    bool m_colouring = false;
    bool m_marking = false;
};

} // namespace lsb
