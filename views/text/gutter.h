#pragma once

#include "model/workspace/session.h"

#include <QTextBlock>
#include <QTextCursor>
#include <QWidget>

namespace lsb {

class CodeView;

/// The margin of a text: line numbers, findings, changed lines, the selected entry and the handles of folds.
class Gutter : public QWidget
{
    Q_OBJECT

public:
    struct Mark {
        QTextCursor cursor;
        Severity severity;
    };

    Gutter(CodeView &view, Session &session);

    int widthNeeded() const;
    void setMarks(std::vector<Mark> marks);
    /// Spans the selected entry, or is null.
    void setEntry(const QTextCursor &entry);
    /// For when the view gets another text.
    void clear();

signals:
    void markClicked();

protected:
    bool event(QEvent *event) override;

private:
    struct Row {
        QTextBlock block;
        QRect rect;
    };

    std::vector<Row> rowsInView() const;
    void paint(const QRegion &due);
    void press(QPoint point);
    void showFindings(const QHelpEvent &help);

    CodeView &m_view;
    Session &m_session;
    std::vector<Mark> m_marks;
    QTextCursor m_entry;
};

} // namespace lsb
