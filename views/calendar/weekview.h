#pragma once

#include "views/calendar/weekeditor.h"
#include "views/calendar/weekpainter.h"

#include <QAbstractScrollArea>

namespace lsb {

/// The week on screen, worked by mouse and keyboard.
class WeekView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit WeekView(Session &session);

    /// Not before the first call of present().
    const WeekLayout &week() const { return *m_layout; }
    /// Here and below, minutes count from the week's first day.
    void present(std::shared_ptr<const Schedule> schedule, std::vector<WeekCeilings::Row> ceilings, Span shown);
    /// Either may be -1.
    void setTimeLines(int now, int cursor);
    /// After the selection has changed.
    void showSelection();

    int blockCount() const { return m_layout ? int(m_layout->schedule().blocks().size()) : 0; }
    /// Index into the schedule's blocks, or -1.
    int currentBlock() const { return m_current; }
    void setCurrentBlock(int block);
    const TimeBlock *current() const { return m_current < 0 ? nullptr : &m_layout->schedule().blocks()[m_current]; }
    /// The block's times, with those that move with it, and what holds then.
    QString readOutOf(const TimeBlock &block) const;
    void removeCurrent() { change({0, 0, -1, true}); }
    /// Whether the current block is one of a single day, whose hours other days can get too.
    bool canRepeat() const;
    /// 0 is Sunday.
    void repeatCurrent(int firstDay, int dayCount);
    QPoint toViewport(QPointF point) const { return point.toPoint() - scrolled(); }

signals:
    void cursorMoved(int minute);
    void dayOpened(int minute);
    void changeWanted(int direction);
    void currentChanged();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    enum class Grip { Free, Body, Begin, End, Cursor };

    /// What is under the pointer.
    struct Hold {
        Grip grip = Grip::Free;
        /// Index into the schedule's blocks, or -1.
        int block = -1;

        bool operator==(const Hold &) const = default;
    };

    struct Drag {
        Grip grip;
        /// Into the layout's lanes.
        std::size_t lane;
        QPointF from;
        QPointF to;
        Qt::KeyboardModifiers modifiers = {};
        bool isStarted = false;
    };

    void addActions();
    void scrollToSelection();
    void fit();
    QPoint scrolled() const;
    void arrange();
    void choose(EntryId entry);
    void toggleFold(const WeekLayout::Lane &lane);
    /// The fold that holds the selection, or its own lane.
    const WeekLayout::Lane *selectedLane(bool wantsFold) const;
    void add(EntryId entry, const std::vector<TimeWindow> &windows);
    void step(int direction, bool byEntry);
    void change(WindowChange change);

    Hold holdAt(QPointF point) const;
    void hover(QPoint position);
    void moveCursorTo(double x);
    /// To the quarter hour. Full hours are preferred, and whole hours away from `from`.
    int snapped(double minute, int from = 0) const;
    WindowChange draggedChange() const;
    /// In LSF's week. Empty if it has no length.
    Span drawnSpan() const;
    std::vector<Span> draggedSpans() const;
    void paintHandles(QPainter &painter, int block, bool withReadOut) const;
    void paintDrag(QPainter &painter) const;

    Session &m_session;
    WeekEditor m_editor;
    std::shared_ptr<const Schedule> m_schedule;
    WeekLayout::Choices m_choices;
    std::optional<WeekLayout> m_layout;
    std::optional<Drag> m_drag;
    Hold m_hovered;
    int m_current = -1;
    /// How far the current block is about to move, to find it again afterwards.
    int m_expectedShift = 0;
    /// Where a period has just been drawn, which is to become the current block.
    std::optional<int> m_drawnAt;
    /// The selection is being changed from here.
    bool m_choosing = false;
    int m_now = -1;
    int m_cursor = -1;
};

/// Lets screen readers see each block as an item of a list.
void installWeekAccessibility();

} // namespace lsb
