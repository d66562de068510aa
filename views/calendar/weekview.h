#pragma once

#include "views/calendar/weekeditor.h"
#include "views/calendar/weeklayout.h"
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
    void present(std::shared_ptr<const Schedule> schedule, std::vector<WeekCeilings::Row> ceilings);
    void setMode(WeekMode mode);
    /// Minutes from the week's first day, or -1.
    void setTimeLines(int now, int moment);
    void zoom(int steps);
    /// After the selection has changed.
    void showSelection();

    int blockCount() const { return m_layout ? int(m_layout->schedule().blocks().size()) : 0; }
    /// Index into the schedule's blocks, or -1.
    int currentBlock() const { return m_current; }
    void setCurrentBlock(int block);
    const TimeBlock *current() const { return m_current < 0 ? nullptr : &m_layout->schedule().blocks()[m_current]; }
    void removeCurrent() { change({0, 0, -1, true}); }
    QPoint toViewport(QPointF point) const { return point.toPoint() - scrolled(); }

signals:
    /// Minutes from the week's first day.
    void momentPicked(int minute);
    void changeWanted(int direction);
    void currentChanged();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    enum class Grip { Free, Body, Begin, End };

    struct Drag {
        Grip grip;
        /// Into the layout's bands.
        std::size_t band;
        QPointF from;
        QPointF to;
        /// The press has only selected the entry, so that a slip of the hand changes nothing.
        bool isOnOtherEntry;
        Qt::KeyboardModifiers modifiers = {};
        bool started = false;
    };

    void addActions();
    void scrollToSelection();
    void fit();
    int rulerHeight() const { return fontMetrics().height() + 8; }
    QPoint scrolled() const;
    void arrange();
    void choose(EntryId entry);
    void toggleFold(const WeekLayout::Lane &lane);
    /// Its own, or the fold that holds it.
    const WeekLayout::Lane *selectedLane(WeekLayout::Lane::Kind kind) const;
    QString stateOf(const WeekLayout::Lane &lane) const;
    void paintDrag(QPainter &painter, WeekPainter &pen) const;
    void add(EntryId entry, const std::vector<TimeWindow> &windows);

    void step(int direction, bool byEntry);
    Grip gripAt(QPointF point) const;
    const WeekLayout::Band &draggedBand() const { return week().bands()[m_drag->band]; }
    int snapped(int minuteOfDay) const;
    WindowChange draggedChange() const;
    std::vector<TimeWindow> drawnWindows() const;
    /// In LSF's week.
    std::vector<Span> draggedSpans() const;
    void change(WindowChange change);

    Session &m_session;
    WeekEditor m_editor;
    std::shared_ptr<const Schedule> m_schedule;
    WeekLayout::Choices m_choices;
    std::optional<WeekLayout> m_layout;
    std::vector<Schedule::Active> m_active;
    std::optional<Drag> m_drag;
    int m_current = -1;
    /// How far the current block is about to move, to find it again afterwards.
    int m_expectedShift = 0;
    /// Where a period has just been drawn, which is to become the current block.
    std::optional<int> m_drawnAt;
    /// The selection is being changed from here.
    bool m_choosing = false;
    int m_now = -1;
    int m_moment = -1;
    int m_zoom = 0;
};

/// Lets screen readers see each block as an item of a list.
void installWeekAccessibility();

} // namespace lsb
