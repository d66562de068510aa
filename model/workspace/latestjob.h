#pragma once

#include <QFutureWatcher>

#include <functional>
#include <stop_token>

namespace lsb {

/// Does one piece of work at a time off the GUI thread. Work that newer work overtakes is skipped, or asked to stop.
class LatestJob : public QObject
{
    Q_OBJECT

public:
    using Delivery = std::function<void()>;
    /// It may outlive this object, so it must own what it reads. What it returns runs on the GUI thread.
    using Work = std::function<Delivery(std::stop_token)>;

    explicit LatestJob(QObject *parent = nullptr);

    Q_DISABLE_COPY_MOVE(LatestJob)
    ~LatestJob() override;

    void start(Work work);
    /// Nothing is delivered of the work so far.
    void cancel();
    bool isBusy() const { return m_isBusy; }
    /// Whether any job of the program is, for tests that wait for what the window shows.
    static bool isAnyBusy();

private:
    void setBusy(bool isBusy);
    void finish();

    QFutureWatcher<Delivery> m_watcher;
    std::stop_source m_stop;
    Work m_next;
    bool m_isBusy = false;
};

} // namespace lsb
