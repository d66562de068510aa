#include "views/common/viewjob.h"

#include "model/base/tr.h"
#include "views/common/widgets.h"

#include <QEvent>
#include <QFrame>

namespace lsb {

ViewJob::ViewJob(QWidget *view) : m_view(view)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(250));
    connect(&m_delay, &QTimer::timeout, this, &ViewJob::showSign);
    view->installEventFilter(this);
}

void ViewJob::start(LatestJob::Work work)
{
    m_work = std::move(work);
    if (m_view->isVisible())
        run();
}

void ViewJob::cancel()
{
    m_work = {};
    pause();
}

void ViewJob::run()
{
    if (!m_delay.isActive())
        m_delay.start();
    m_job.start([this, work = m_work](const std::stop_token &stop) -> LatestJob::Delivery {
        return [this, delivery = work(stop)] {
            cancel();
            delivery();
        };
    });
}

void ViewJob::pause()
{
    m_job.cancel();
    m_delay.stop();
    delete std::exchange(m_sign, nullptr);
}

/// It floats, so that nothing moves when it comes or goes.
void ViewJob::showSign()
{
    if (m_sign)
        return;

    auto *sign = new QFrame(m_view);
    sign->setObjectName("atWork");
    sign->setFrameShape(QFrame::StyledPanel);
    sign->setAutoFillBackground(true);
    sign->setAttribute(Qt::WA_TransparentForMouseEvents);
    sign->setLayout(padded(row(new QLabel(Tr::tr("Calculating…"))), space::gap));
    m_sign = sign;
    placeSign();
    m_sign->show();
}

void ViewJob::placeSign()
{
    m_sign->adjustSize();
    m_sign->move(m_view->rect().center() - m_sign->rect().center());
}

bool ViewJob::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize && m_sign)
        placeSign();
    else if (event->type() == QEvent::Hide && !event->spontaneous())
        pause();
    else if (event->type() == QEvent::Show && !event->spontaneous() && m_work)
        run();
    return false;
}

} // namespace lsb
