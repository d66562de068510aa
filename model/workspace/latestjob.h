#pragma once

#include <QFutureWatcher>

#include <functional>

namespace lsb {

/// Does one piece of work at a time off the GUI thread. Work that newer work overtakes is skipped, or its result
/// dropped.
class LatestJob : public QObject
{
    Q_OBJECT

public:
    using Delivery = std::function<void()>;
    /// It may outlive this object, so it must own what it reads. What it returns runs on the GUI thread.
    using Work = std::function<Delivery()>;

    explicit LatestJob(QObject *parent = nullptr);

    void start(Work work);
    bool isBusy() const { return m_isBusy; }

private:
    void finish();

    QFutureWatcher<Delivery> m_watcher;
    Work m_next;
    bool m_isBusy = false;
};

} // namespace lsb
