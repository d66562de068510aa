#pragma once

#include "model/workspace/latestjob.h"

#include <QTimer>
#include <QWidget>

namespace lsb {

/// The work behind one view. If it takes a while, a sign on the view says so. It ends when the view is hidden, and
/// starts anew when that is shown again.
class ViewJob : public QObject
{
    Q_OBJECT

public:
    explicit ViewJob(QWidget *view);

    void start(LatestJob::Work work);
    /// Nothing is delivered of the work so far.
    void cancel();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void run();
    void pause();
    void showSign();
    void placeSign();

    QWidget *m_view;
    LatestJob m_job;
    /// Until it is delivered.
    LatestJob::Work m_work;
    QTimer m_delay;
    QWidget *m_sign = nullptr;
};

} // namespace lsb
