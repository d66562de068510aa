#pragma once

#include "model/ask/calendar/schedule.h"
#include "model/edit/times/windowedits.h"
#include "model/workspace/session.h"

#include <QWidget>

namespace lsb {

/// Turns what is done to a block into intents.
class WeekEditor
{
public:
    WeekEditor(Session &session, QWidget *parent) : m_session(session), m_parent(parent) {}

    /// A derived block has no times of its own, and stays.
    void change(const TimeBlock &block, WindowChange change);
    /// To the entry, and to the list of `near` if that is one of its windows.
    void add(EntryId entry, const TimeBlock *near, const std::vector<TimeWindow> &windows, int clusterOffset);
    /// Asks on which days the hours of the span are meant, and adds a limit for them.
    void offerLimit(Span span, QPoint globalPosition);
    /// On the slots of each user. Its form asks for the amount.
    void addLimit(const WeekSet &minutes);
    /// The condition of a derived block, or else the entry's form.
    void open(const TimeBlock &block);

private:
    void removeLastWindow(const TimeBlock &block);

    Session &m_session;
    QWidget *m_parent;
};

} // namespace lsb
