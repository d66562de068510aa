#include "views/tables/censuscards.h"

#include "model/base/tr.h"
#include "views/batch/batchcommands.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

namespace lsb {

CensusCards::CensusCards(Session &session) : m_session(session)
{
    setLayout(spaced(row(), space::gap + space::tight));
    QToolButton *cleanUp = linkButton(Tr::tr("Clean up…"));
    cleanUp->setObjectName("cleanUpCard");
    cleanUp->setFont(fontOf(Type::Small));
    m_cluster = addCard("clusterSize", Tr::tr("Cluster"));
    m_quotas = addCard("quotaSum", Tr::tr("Group quotas"));
    m_guarantees = addCard("guaranteeSum", Tr::tr("Guaranteed"));
    m_idle = addCard("idleCount", Tr::tr("Never bind"), cleanUp);
    take({});
    connect(cleanUp, &QToolButton::clicked, this, [this] { BatchCommands(m_session, this).cleanUp(); });
    connect(&session.workspace(), &Workspace::opened, this, [this] {
        m_census = {};
        take({});
    });
    connect(&session, &Session::poolSizeChanged, this, [this] { m_snapshot.reset(); });
}

CensusCards::Labels CensusCards::addCard(const QString &objectName, const QString &caption, QWidget *action)
{
    auto *title = new TonedLabel({}, Type::Small);
    title->present(caption, Tone::Faint);
    auto *value = new TonedLabel(objectName, Type::Title, Weight::Strong);
    auto *detail = new TonedLabel(objectName + "Detail", Type::Small);
    value->setWordWrap(false);
    QBoxLayout *lines = spaced(column(title, value, detail), 0);
    if (action)
        lines->addWidget(action, 0, Qt::AlignLeft);
    lines->addStretch();
    auto *card = new Card(lines);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    static_cast<QBoxLayout *>(layout())->addWidget(card, action ? 3 : 4);
    return {card, value, detail};
}

void CensusCards::refresh()
{
    const SnapshotPointer snapshot = m_session.workspace().snapshot();
    const bool isSame = m_snapshot == snapshot && m_usage == m_session.use().usage();
    m_snapshot = snapshot;
    m_usage = m_session.use().usage();
    if (isSame)
        return;
    const Moment now = m_session.now();
    const PoolSizes sizes(m_session.preferences(), m_session.workspace().root()->path(), *snapshot, now);
    m_job.start([this, snapshot, now, listing = m_session.use().listing(),
                 totals = classTotalsOf(*snapshot, sizes, now)](const std::stop_token &stop) {
        return [this, snapshot, first = Census::of(snapshot, listing, totals, now, Budget(stop))] {
            // After an edit, all figures change at once, so that no status flickers.
            if (!m_census.idle)
                take(first);
            m_job.start([this, snapshot, first](const std::stop_token &later) {
                Census whole = first;
                whole.findIdle(*snapshot, Budget(later));
                return [this, whole] { take(whole); };
            });
        };
    });
}

void CensusCards::take(const Census &census)
{
    m_census = census;
    const auto show = [](const Labels &labels, const Census::Figure &figure) {
        labels.value->present(figure.value.isEmpty() ? QStringLiteral("…") : figure.value);
        labels.detail->present(figure.detail, figure.warns ? Tone::Warning : Tone::Faint);
        labels.card->setToolTip(figure.explanation.isEmpty() ? QString() : plainToolTip(figure.explanation));
        labels.value->setAccessibleDescription(figure.explanation);
    };
    show(m_cluster, census.cluster);
    show(m_quotas, census.quotas);
    show(m_guarantees, census.guarantees);
    show(m_idle, census.idle.value_or(Census::Figure()));
    emit counted();
}

} // namespace lsb
