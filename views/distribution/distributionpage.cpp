#include "views/distribution/distributionpage.h"

#include "model/base/filereader.h"
#include "model/base/tr.h"
#include "model/edit/values/shareedits.h"
#include "model/edit/values/valueedits.h"
#include "model/rules/capwords.h"
#include "model/structure/timewords.h"
#include "model/words/allocationwords.h"
#include "model/words/lendingwords.h"
#include "model/words/sentence.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"
#include "views/distribution/hostsdialog.h"

#include <QMenu>
#include <QScrollArea>

namespace lsb {

namespace {

std::vector<ValuePlace> sharePlacesOf(const Snapshot &snapshot, const Entry &pool)
{
    return valuePlacesOf(snapshot, pool, *findKey(SectionKind::Pool, Key::Distribution));
}

void setItems(QComboBox *box, const QStringList &items)
{
    bool same = box->count() == items.size();
    for (int i = 0; same && i < items.size(); ++i)
        same = box->itemText(i) == items[i];
    if (same)
        return;
    const int current = box->currentIndex();
    box->clear();
    box->addItems(items);
    box->setCurrentIndex(current >= 0 && current < items.size() ? current : 0);
}

QString originText(const PoolSize &size)
{
    switch (size.origin) {
    case PoolSize::Origin::Entered:
        if (size.isPinned())
            return Tr::tr("Pinned in your settings, so it does not follow the pool's hosts. Counted, it is %1.")
                .arg(countText(*size.counted->size));
        return Tr::tr("This is the size that you entered. It is kept in your settings, not in the file.");
    case PoolSize::Origin::FromHostShape:
        return Tr::tr("Our assumption: packages are counted on each host, and then added up.");
    case PoolSize::Origin::FromCluster:
    case PoolSize::Origin::Assumed: break;
    }
    return size.counted ? size.counted->explanation() : QString();
}

} // namespace

DistributionPage::DistributionPage(Session &session, QAction *addPool)
    : Page(session), m_title(textButton({}, Tr::tr("Guarantee pool"))),
      m_place(new ElidedLabel(QPalette::PlaceholderText)), m_size(new SizeEditor), m_lead(new TonedLabel("lead")),
      m_branch(comboBox(Tr::tr("When"))), m_moment(new MomentEdit(session)), m_origin(new TonedLabel("origin")),
      m_recount(linkButton(Tr::tr("Use the counted size"))), m_bar(new ShareBar(ShareBar::Size::Large)),
      m_table(new ShareTable), m_rounding(hintLabel()), m_loan(plainLabel()),
      m_classes(new Table("classes", Tr::tr("Each class in all pools")))
{
    setObjectName("distribution");
    m_branch->setObjectName("branch");
    m_branch->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_branch->setMaximumWidth(space::letters(36));
    m_moment->setToolTip(plainToolTip(Tr::tr("The time for which pools and their owners' limits are shown")));
    m_empty = createEmpty(addPool);
    m_result = createResult();
    QBoxLayout *lead = row(wide(m_lead), m_branch, m_moment);
    lead->addStrut(space::control());
    m_content = scrolling(column(createHeading(), m_size->shape(), lead, m_result,
                                 captionLabel(m_classes->accessibleName()), m_classes, Stretch()));
    static_cast<QScrollArea *>(m_content)->widget()->layout()->setContentsMargins(space::page, space::block,
                                                                                  space::page, space::block);
    setLayout(column(m_empty, m_content));
    orderTabs(this);
    setMainField(m_table);

    connect(m_recount, &QToolButton::clicked, this, [this] { changeSize(&PoolSizes::forget); });
    connect(m_branch, &QComboBox::activated, this, &DistributionPage::chooseBranch);
    connect(m_moment, &MomentEdit::changed, this, &DistributionPage::invalidate);
    connect(&session, &Session::zoneChanged, this, &DistributionPage::invalidate);
    connect(&session.workspace().intents(), &IntentQueue::dropped, this, &DistributionPage::invalidate);
    connect(m_classes, &Table::followed, this, [&session](EntryId id) {
        session.select(id);
        session.showForm(nullptr);
    });
    connect(m_size, &SizeEditor::sizeEntered, this,
            [this](qint64 size) { changeSize([size](PoolSizes &all, const Entry &pool) { all.enter(pool, size); }); });
    connect(m_size, &SizeEditor::shapeEntered, this, [this](HostShape shape) {
        changeSize([shape](PoolSizes &all, const Entry &pool) { all.enter(pool, shape); });
    });
    connectEdits();
}

QWidget *DistributionPage::createEmpty(QAction *addPool)
{
    QToolButton *add = textButton(Tr::tr("Add a guarantee pool"));
    setPrimary(add);
    connect(add, &QToolButton::clicked, addPool, &QAction::trigger);
    return holding(padded(column(titleLabel(Tr::tr("No guarantee pool yet")),
                                 hintLabel(sectionSpec(SectionKind::Pool).help()), row(add, Stretch()), Stretch()),
                          space::page));
}

QLayout *DistributionPage::createHeading()
{
    m_title->setObjectName("pool");
    m_title->setAutoRaise(true);
    m_title->setFont(fontOf(Type::Title, Weight::Strong));
    m_title->setMinimumWidth(space::letters(12));
    m_title->setPopupMode(QToolButton::InstantPopup);
    m_title->setMenu(new QMenu(this));
    connect(m_title->menu(), &QMenu::aboutToShow, this, [this] {
        m_title->menu()->clear();
        for (const Entry &pool : snapshot().liveEntries(SectionKind::Pool))
            m_title->menu()->addAction(withoutMnemonic(snapshot().title(pool)), this,
                                       [this, id = pool.id] { session().select(id); });
    });
    QToolButton *hosts = textButton(Tr::tr("Hosts…"), Tr::tr("The pool's hosts, and the output of bhosts or lshosts"));
    hosts->setObjectName("hostsOfPool");
    connect(hosts, &QToolButton::clicked, this, &DistributionPage::askForHosts);
    m_sizing = holding(row(m_size, hosts));
    return row(m_title, wide(m_place), m_sizing);
}

QWidget *DistributionPage::createResult()
{
    m_rounding->setObjectName("rounding");
    m_rounding->setContentsMargins(space::gap, 0, 0, 0);
    m_loan->setObjectName("loan");
    m_origin->setContentsMargins(space::gap, 0, 0, 0);
    const auto linkTo = [this](Key key, const QString &text) {
        QToolButton *link = linkButton(text);
        connect(link, &QToolButton::clicked, this, [this, key] {
            session().select(m_pool);
            session().showForm(findKey(SectionKind::Pool, key));
        });
        return link;
    };
    return holding(
        column(m_bar, m_table, row(wide(m_rounding), linkTo(Key::Distribution, Tr::tr("Add or remove a class…"))),
               row(wide(m_origin), m_recount), captionLabel(findKey(SectionKind::Pool, Key::LoanPolicies)->label()),
               row(wide(m_loan), linkTo(Key::LoanPolicies, Tr::tr("Change the lending…")))));
}

void DistributionPage::connectEdits()
{
    const auto setAmounts = [this](const ShareAmounts &amounts) {
        editShares(Tr::tr("Change shares"), [amounts](const Snapshot &snapshot, const Entry &pool, int slot) {
            return setShares(snapshot, pool, slot, amounts);
        });
    };
    connect(m_bar, &ShareBar::previewed, this, &DistributionPage::showShares);
    connect(m_bar, &ShareBar::dragged, this, setAmounts);
    connect(m_table, &Table::edited, this, [this, setAmounts](int row, const QString &text) {
        setAmounts({{row, readTypedShare(text.toStdString(), m_picture.distribution.shares[row])}});
    });
    connect(m_table, &ShareTable::moveRequested, this, [this](int from, int to) {
        editShares(Tr::tr("Reorder shares"), [from, to](const Snapshot &snapshot, const Entry &pool, int slot) {
            return moveShare(snapshot, pool, slot, from, to);
        });
    });
}

void DistributionPage::editShares(const QString &name,
                                  const std::function<Plan(const Snapshot &, const Entry &, int)> &planner)
{
    session().workspace().submit(Intent::forEntry(
        name, m_pool, [planner, slot = m_branch->currentIndex()](const Snapshot &snapshot, const Entry &pool) {
            return planner(snapshot, pool, slot);
        }));
}

PoolSizes &DistributionPage::sizes()
{
    if (m_counted != session().workspace().snapshot()) {
        m_sizes.reset();
        m_type = {};
        m_picture = {};
        m_counted = session().workspace().snapshot();
    }
    if (!m_sizes || m_countedAt != moment()) {
        m_countedAt = moment();
        m_sizes.emplace(session().preferences(), session().workspace().root()->path(), snapshot(), m_countedAt);
    }
    return *m_sizes;
}

void DistributionPage::askForHosts()
{
    const Entry *pool = snapshot().entry(m_pool);
    if (!pool || !pool->isLive())
        return;
    const ClusterPointer cluster = snapshot().cluster;
    const std::optional<QString> report =
        askForHostReport(this, *cluster, sizes().of(sizes().poolOf(*pool)), sizes().report());
    if (!report)
        return;
    sizes().setReport(*report);
    m_sizes.reset();
    changeSize(&PoolSizes::forget);
}

void DistributionPage::changeSize(const std::function<void(PoolSizes &, const Entry &)> &change)
{
    if (const Entry *pool = snapshot().entry(m_pool))
        change(sizes(), *pool);
    session().announcePoolSize();
    refresh();
}

void DistributionPage::refresh()
{
    std::vector<const Entry *> pools;
    for (const Entry &pool : snapshot().liveEntries(SectionKind::Pool))
        pools.push_back(&pool);
    m_empty->setVisible(pools.empty());
    m_content->setVisible(!pools.empty());
    if (pools.empty())
        return;
    auto shown = std::ranges::find(pools, session().selection(), &Entry::id);
    if (shown == pools.end())
        shown = std::ranges::find(pools, m_pool, &Entry::id);
    if (shown == pools.end())
        shown = pools.begin();
    if (std::exchange(m_pool, (*shown)->id) != (*shown)->id)
        turnTo((*shown)->activity);
    const bool hasOwners = !snapshot().cluster->classOwners.empty();
    m_moment->setVisible(hasOwners || PoolPhases::of({&snapshot()}, session().thisWeek()).all.size() > 1);
    m_title->setText(withoutMnemonic(snapshot().title(**shown)));
    m_place->setText(pools.size() > 1 ? Tr::tr("pool %1 of %2").arg(shown - pools.begin() + 1).arg(pools.size())
                                      : QString());
    showPool(**shown);
    findTotals();
}

void DistributionPage::turnTo(const Activity &activity)
{
    const WeekSet ahead = session().thisWeek().minutesOf(activity).shifted(-m_moment->minute());
    const QSignalBlocker blocker(m_moment);
    if (!ahead.isEmpty() && !ahead.contains(0))
        m_moment->choose(m_moment->minute() + ahead.spans().front().begin);
}

void DistributionPage::chooseBranch(int index)
{
    const Entry *pool = snapshot().entry(m_pool);
    if (!pool)
        return;
    const ValuePlace place = sharePlacesOf(snapshot(), *pool).at(index);
    const bool isEverInForce = place.value && !place.value->inForce.isNever();
    turnTo(isEverInForce ? place.value->inForce : snapshot().tree.branches[place.branch].activity);
    refresh();
}

std::string_view DistributionPage::showBranches(const Entry &pool)
{
    const std::vector<ValuePlace> places = sharePlacesOf(snapshot(), pool);
    QStringList times;
    for (const ValuePlace &place : places)
        times << describeBranchPath(snapshot().tree, place.branch);
    setItems(m_branch, times);
    m_branch->setVisible(places.size() > 1);
    const Moment now = moment();
    const Value *current = valueAt(pool, Key::Distribution, now);
    const auto holds = [&](const ValuePlace &place) {
        const Activity &activity = snapshot().tree.branches[place.branch].activity;
        return activity.isUnknown() || (place.value == current && now.isIn(activity));
    };
    const auto holding = std::ranges::find_if(places, holds);
    if (!holds(places[m_branch->currentIndex()]) && holding != places.end())
        m_branch->setCurrentIndex(int(holding - places.begin()));
    const Value *shown = places[m_branch->currentIndex()].value;
    return shown ? shown->text : std::string_view();
}

void DistributionPage::showPool(const Entry &pool)
{
    const std::string_view shares = showBranches(pool);
    const Moment now = moment();
    m_sizing->setVisible(now.isIn(pool.activity));
    if (!now.isIn(pool.activity)) {
        m_lead->present(Tr::tr("This pool does not hold at the chosen time."), Tone::Warning);
        m_size->shape()->hide();
        return m_result->hide();
    }
    const Pool &resolved = sizes().poolOf(pool);
    const PoolSize size = sizes().of(resolved);
    m_type = resolved.type.value_or(PoolType());
    m_size->present(size, m_type, snapshot().unitOf(Key::Mem));
    const bool isPlainCount =
        size.origin == PoolSize::Origin::FromCluster && size.isCertain() && !size.counted->fromReport;
    m_origin->present(isPlainCount ? QString() : originText(size), size.isCertain() ? Tone::Faint : Tone::Warning);
    m_recount->setVisible(size.isPinned());
    m_loan->setText(describe(resolved.lending, m_type, size.size));

    m_picture = PoolPicture::of(snapshot(), Distribution::parse(shares), size.size);
    m_bar->present(m_picture);
    showShares(m_picture);
    m_result->setVisible(m_picture.distribution.error.isEmpty());
    if (!m_picture.distribution.error.isEmpty())
        m_lead->present(m_picture.distribution.error, Tone::Error);
    else if (!holdsAt(pool, now))
        m_lead->present(Tr::tr("LSF ignores this pool, so it guarantees nothing."), Tone::Error);
    else if (size.origin == PoolSize::Origin::Assumed)
        m_lead->present(Tr::tr("These numbers are for an example size. Enter the pool's real size above."),
                        Tone::Warning);
}

void DistributionPage::showShares(const PoolPicture &picture)
{
    const Allocation &allocation = picture.allocation;
    m_lead->present(describeGuaranteed(allocation, m_type), allocation.overcommitted() > 0 ? Tone::Error : Tone::Plain);
    m_table->present(picture, m_type, m_totals);
    QStringList sentences{describeRounding(picture.distribution, allocation, m_type)};
    if (allocation.parts.size() > 1)
        sentences << Tr::tr("Drag a row to change the order.");
    m_rounding->setText((sentences + assumptionsBehind(picture.distribution, allocation)).join(' '));
}

void DistributionPage::findTotals()
{
    const std::vector<ClassTotal> totals = classTotalsOf(snapshot(), sizes(), moment());
    // Those on display stay until the new ones are held against the limits, so that no column comes and goes.
    if (m_totals.empty())
        showTotals(totals, m_counted);
    m_job.start([this, totals, counted = m_counted, now = moment()](const std::stop_token &stop) {
        return [this, counted, held = heldAgainstLimits(totals, *counted, now, Budget(stop))] {
            showTotals(held, counted);
        };
    });
}

void DistributionPage::showTotals(std::vector<ClassTotal> totals, const SnapshotPointer &counted)
{
    m_totals = std::move(totals);
    m_totalled = counted;
    presentTotals(*m_classes, m_totals, seriesOfClasses(*m_counted));
    m_table->present(m_picture, m_type, m_totals);
}

} // namespace lsb
