#include "app/listingbutton.h"

#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenu>

namespace lsb {

ListingButton::ListingButton(Session &session) : m_use(session.use())
{
    setObjectName("listing");
    setAutoRaise(true);
    setToolButtonStyle(Qt::ToolButtonTextOnly);
    setFixedHeight(space::line() + space::tight);
    setMinimumWidth(space::letters(4));
    setFocusPolicy(Qt::NoFocus);
    setPopupMode(InstantPopup);
    setMenu(new QMenu(Tr::tr("Current &use"), this));
    const auto add = [this](const QString &name, const QString &text, const std::function<void()> &run) {
        QAction *action = menu()->addAction(text, this, run);
        action->setObjectName(name);
        return action;
    };
    add("pasteListing", Tr::tr("&Paste the output of bjobs"), [this] {
        m_use.load([text = QApplication::clipboard()->text()](const Cluster &cluster) {
            return JobListing::parse(text.toUtf8(), QDateTime::currentDateTime(), cluster);
        });
    });
    add("openListing", Tr::tr("&Open it from a file…"), [this] { open(); });
    add("copyListingCommand", Tr::tr("&Copy the bjobs command"),
        [] { QApplication::clipboard()->setText(listingCommand); });
    menu()->addSeparator();
    m_forget = add("forgetListing", Tr::tr("&Forget the listing"), [this] { m_use.forget(); });
    connect(&m_use, &UseTracker::changed, this, &ListingButton::showState);
    connect(&m_use, &UseTracker::refused, this, [this](const QString &reason) { showError(this, reason); });
    showState();
}

void ListingButton::open()
{
    if (const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Open the output of bjobs")); !path.isEmpty())
        m_use.load(std::bind_front(JobListing::read, path));
}

void ListingButton::showState()
{
    const ListingPointer &listing = m_use.listing();
    QString text = m_use.isLoading() ? Tr::tr("Reading the jobs…") : Tr::tr("Current use");
    if (listing && !m_use.isLoading())
        text = Tr::tr("%Ln running job(s), %1", nullptr, int(listing->running.size()))
                   .arg(listing->ageText(QDateTime::currentDateTime()));
    setText(text);
    setToolTip(plainToolTip(
        m_use.usage() ? m_use.usage()->caveats().join(' ')
                      : Tr::tr("With the output of bjobs, lsbedit shows how full each limit is. It is not stored.")));
    m_forget->setEnabled(listing != nullptr);
}

} // namespace lsb
