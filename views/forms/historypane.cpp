#include "views/forms/historypane.h"

#include "model/base/tr.h"
#include "model/compare/timeline.h"
#include "model/structure/timewords.h"
#include "model/words/diffwords.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

#include <QApplication>

namespace lsb {

namespace {

constexpr int fewCommits = 3;

} // namespace

HistoryPane::HistoryPane(Session &session)
    : m_session(session), m_loader(session.workspace()), m_commits(richLabel("history"))
{
    m_commits->setAccessibleName(Tr::tr("History"));
    m_commits->setToolTip(plainToolTip(Tr::tr("Click a date to see what that commit changed.")));
    setLayout(column(captionLabel(Tr::tr("History")), m_commits));
    connect(&m_loader, &HistoryLoader::changed, this, &HistoryPane::render);
    // A commit that another machine has made raises no signal of the file system.
    connect(qApp, &QApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            m_loader.update();
    });
    connect(
        m_commits, &QLabel::linkActivated, this,
        [this](const QString &target) {
            if (target != "more")
                return m_session.compareWith(target);
            m_mostShown *= 10;
            render();
        },
        Qt::QueuedConnection);
}

void HistoryPane::present(const Entry &entry)
{
    // An unsaved rename must not cut the entry off from its past.
    const SnapshotPointer saved = m_session.changes().saved();
    const Entry *old = saved->entry(entry.id);
    const std::string identity = old ? identityOf(*saved, *old) : identityOf(m_session.snapshot(), entry);
    if (std::exchange(m_identity, identity) == identity)
        return;
    m_mostShown = fewCommits;
    render();
}

void HistoryPane::render()
{
    const QColor faint = palette().placeholderText().color();
    EntryTrail trail(m_identity);
    QString rows;
    int count = 0;
    for (const Commit &commit : m_loader.commits()) {
        const Commit::EntryChange *entry = trail.changeIn(commit);
        if (!entry || ++count > m_mostShown)
            continue;
        QStringList texts;
        for (const MeaningChange &change : entry->changes)
            texts << describeWithinEntry(change);
        rows += "<tr><td style='white-space:nowrap; padding-right:12px'>"
                + linked(dateText(commit.date.date()), entry->parent.left(12) + ".." + commit.id.left(12)) + "</td><td>"
                + texts.join("; ").left(300).toHtmlEscaped() + "<br>"
                + inked(commit.author + ": " + commit.subject.left(200), faint) + "</td></tr>";
    }
    if (count > m_mostShown)
        rows += "<tr><td></td><td>" + linked(Tr::tr("%n more", nullptr, count - m_mostShown), "more") + "</td></tr>";
    else if (!m_loader.gap().isEmpty())
        rows += "<tr><td></td><td>" + inked(m_loader.gap(), faint) + "</td></tr>";
    m_commits->setText("<table cellspacing=0 cellpadding=1>" + rows + "</table>");
    setVisible(count > 0 || !m_loader.gap().isEmpty());
}

void HistoryPane::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        render();
}

} // namespace lsb
