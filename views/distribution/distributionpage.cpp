#include "views/distribution/distributionpage.h"

#include "model/base/filereader.h"
#include "model/base/tr.h"
#include "model/edit/values/shareedits.h"
#include "model/edit/values/valueedits.h"
#include "model/structure/timewords.h"
#include "model/words/allocationwords.h"
#include "model/words/capwords.h"
#include "model/words/lendingwords.h"
#include "model/words/sentence.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"
#include "views/common/progress.h"
#include "views/common/widgets.h"
#include "views/distribution/poolsummary.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QScrollArea>

namespace lsb {

namespace {

QLabel *heading(const QString &text)
{
    QLabel *label = plainLabel(text);
    label->setFont(boldFont());
    label->setContentsMargins(0, 6, 0, 0);
    return label;
}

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
    if (size.counted)
        return size.counted->explanation();
    return Tr::tr("An example value: the file does not tell the pool's size. Enter the real one.");
}

} // namespace

DistributionPage::DistributionPage(Session &session, QAction *addPool)
    : Page(session), m_pools(comboBox(Tr::tr("Guarantee pool"))), m_branch(comboBox(Tr::tr("When"))),
      m_moment(new MomentEdit(session)), m_size(new SizeEditor), m_origin(hintLabel()),
      m_recount(textButton(Tr::tr("Use the counted size"))), m_problem(heading({})), m_bar(new StackedBar(2)),
      m_table(new ShareTable), m_calculation(plainLabel()), m_loan(plainLabel()), m_chart(new SizeChart),
      m_thresholds(plainLabel()), m_hosts(plainLabel()), m_overview(new PoolOverview)
{
    setObjectName("distribution");
    m_branch->setObjectName("branch");
    m_origin->setObjectName("origin");
    m_problem->setObjectName("problem");
    m_loan->setObjectName("loan");
    m_hosts->setObjectName("poolHosts");
    m_hosts->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_hosts->setContentsMargins(0, 6, 0, 0);
    for (QComboBox *box : {m_pools, m_branch})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QToolButton *copy = iconButton("copy", Tr::tr("Copy the table"));
    m_empty = createEmpty(addPool);
    m_result = createResult();
    QScrollArea *area = scrolling(column(
        m_problem, m_result, row(wide(captionLabel(m_overview->accessibleName())), copy), m_overview, Stretch()));
    area->widget()->layout()->setContentsMargins(0, 6, 4, 0);
    m_sizing = holding(column(m_size, row(wide(m_origin), m_recount)));
    m_content = holding(column(createChoices(), m_sizing, wide(area)));
    connect(m_recount, &QToolButton::clicked, this, [this] { changeSize(&PoolSizes::forget); });
    orderTabs(m_content);
    setLayout(padded(column(m_empty, m_content), 12));
    setMainField(m_size);

    connect(copy, &QToolButton::clicked, m_overview, &FittedTable::copyAll);
    connect(m_pools, &QComboBox::activated, this, [this](int index) {
        this->session().select(m_overview->grid().index(index, 0).data(Qt::UserRole).toULongLong());
    });
    connect(m_overview, &QTableView::activated, this, [this](const QModelIndex &index) {
        if (const EntryId id = index.data(Qt::UserRole).toULongLong())
            this->session().select(id);
    });
    connect(m_branch, &QComboBox::activated, this, &DistributionPage::chooseBranch);
    connect(&session, &Session::zoneChanged, this, &DistributionPage::invalidate);
    connect(m_size, &SizeEditor::sizeEntered, this,
            [this](qint64 size) { changeSize([size](PoolSizes &all, const Entry &pool) { all.enter(pool, size); }); });
    connect(m_size, &SizeEditor::shapeEntered, this, [this](HostShape shape) {
        changeSize([shape](PoolSizes &all, const Entry &pool) { all.enter(pool, shape); });
    });
    connect(m_table, &ShareTable::moveRequested, this, [this](int from, int to) {
        this->session().workspace().submit(
            Intent::forEntry(Tr::tr("Reorder shares"), m_pool,
                             [slot = m_branch->currentIndex(), from, to](const Snapshot &snapshot, const Entry &pool) {
                                 return moveShare(snapshot, pool, slot, from, to);
                             }));
    });
}

QWidget *DistributionPage::createEmpty(QAction *addPool)
{
    QToolButton *add = textButton(Tr::tr("Add a guarantee pool"));
    connect(add, &QToolButton::clicked, addPool, &QAction::trigger);
    return holding(
        column(plainLabel(Tr::tr("Add a pool to see how it is shared out.")), row(add, Stretch()), Stretch()));
}

QLayout *DistributionPage::createChoices()
{
    QToolButton *paste =
        textButton(Tr::tr("Paste host list…"), Tr::tr("The output of bhosts -w -X, of lshosts -w, or of both"));
    QToolButton *read = iconButton("open", Tr::tr("Read the output of bhosts or lshosts from a file"));
    paste->setObjectName("pasteReport");
    read->setObjectName("readReport");
    connect(paste, &QToolButton::clicked, this, &DistributionPage::pasteReport);
    connect(read, &QToolButton::clicked, this, &DistributionPage::readReport);
    m_pools->setFont(scaledFont(1.2, true));
    connect(m_moment, &MomentEdit::changed, this, &DistributionPage::invalidate);
    m_moment->setToolTip(plainToolTip(Tr::tr("The time for which pools and their owners' limits are shown")));
    return row(wide(m_pools), wide(m_branch), m_moment, Stretch(), paste, read);
}

QWidget *DistributionPage::createResult()
{
    m_shrinking = holding(column(captionLabel(Tr::tr("When hosts drop out")), m_chart));
    QWidget *arithmetic =
        holding(column(m_calculation, m_thresholds,
                       hintLabel(Tr::tr("What rounding leaves over goes from top to bottom. Drag a class, or press "
                                        "Ctrl+Up or Ctrl+Down, to change the order."))));
    QToolButton *how = disclosure(Tr::tr("How this is worked out"), arithmetic);
    m_hostsButton = disclosure(Tr::tr("The pool's hosts"), m_hosts);
    m_hostsButton->setObjectName("showHosts");
    return holding(
        column(m_bar, m_table, m_loan, row(how, m_hostsButton, Stretch()), arithmetic, m_hosts, m_shrinking));
}

PoolSizes &DistributionPage::sizes()
{
    if (m_counted != session().workspace().snapshot()) {
        m_sizes.reset();
        m_limits.emplace(snapshot());
        m_counted = session().workspace().snapshot();
    }
    if (!m_sizes || m_countedAt != moment()) {
        m_countedAt = moment();
        m_sizes.emplace(session().preferences(), session().workspace().root()->path(), snapshot(), m_countedAt);
    }
    return *m_sizes;
}

QString DistributionPage::takeReport(const QString &text)
{
    QString error = HostReport::parse(text.toStdString(), *snapshot().cluster).error;
    if (error.isEmpty()) {
        sizes().setReport(text);
        m_sizes.reset();
        changeSize(&PoolSizes::forget);
    }
    return error;
}

void DistributionPage::pasteReport()
{
    QString text = sizes().report();
    QString prompt =
        Tr::tr("The output of bhosts -w -X, of lshosts -w, or of both. Leave it empty to count from MXJ again.");
    do {
        bool accepted = false;
        text = QInputDialog::getMultiLineText(this, Tr::tr("Paste host list…"), plainToolTip(prompt), text, &accepted);
        if (!accepted)
            return;
        prompt = takeReport(text);
    } while (!prompt.isEmpty());
}

void DistributionPage::readReport()
{
    const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Read the output of bhosts or lshosts from a file"));
    if (path.isEmpty())
        return;
    const std::optional<FileContent> read = readWithProgress(this, path);
    if (!read)
        return;
    const FileContent &content = *read;
    QString error = content.error == 0 ? HostReport::parse(viewOf(content.bytes), *snapshot().cluster).error
                                       : fileErrorText(content.error);
    if (error.isEmpty())
        error = takeReport(sizes().report() + '\n' + QString::fromUtf8(content.bytes));
    if (!error.isEmpty())
        showError(this, Tr::tr("Cannot read %1. %2").arg(path, error));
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
    QStringList names;
    for (const Entry *pool : pools)
        names << snapshot().title(*pool);
    setItems(m_pools, names);
    m_pools->setCurrentIndex(int(shown - pools.begin()));
    showPool(**shown);
    m_overview->present(snapshot(), sizes(), moment());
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
        m_problem->setText(Tr::tr("This pool does not hold at the chosen time."));
        m_problem->show();
        m_result->hide();
        return;
    }
    const Pool &resolved = sizes().poolOf(pool);
    const PoolType type = resolved.type.value_or(PoolType());
    const PoolSize size = sizes().of(resolved);
    m_size->present(size, type, snapshot().unitOf(Key::Mem));
    m_origin->setText(originText(size));
    m_hosts->setText(size.counted ? size.counted->hostLists().join('\n') : QString());
    m_hostsButton->setVisible(size.counted.has_value());
    m_recount->setVisible(size.isPinned());

    PoolPicture picture = PoolPicture::of(snapshot(), Distribution::parse(shares), size);
    picture.findUnusable(*m_limits, type, now);
    const Distribution &distribution = picture.distribution;
    const Allocation &allocation = picture.allocation;
    QStringList problems;
    if (!distribution.error.isEmpty())
        problems << distribution.error;
    else if (allocation.overcommitted() > 0)
        problems << Tr::tr("Overcommitted by %1.").arg(describeUnits(type, allocation.overcommitted()));
    if (!holdsAt(pool, now))
        problems << Tr::tr("LSF ignores this pool, so it guarantees nothing.");
    m_problem->setText(problems.join(' '));
    m_problem->setVisible(!m_problem->text().isEmpty());
    m_result->setVisible(distribution.error.isEmpty());
    m_bar->present(picture);
    m_table->present(picture, capitalised(unitText(type, snapshot().unitOf(Key::Mem))));
    m_chart->present(picture);
    // Otherwise the chart would be straight lines that say nothing new.
    const std::optional<SizeRange> over = overcommittedSizes(distribution);
    m_shrinking->setVisible(over && over->last < largestPool);
    m_calculation->setText(describeCalculation(distribution, allocation).join('\n'));
    m_loan->setText(describe(resolved.lending, type, size.size));
    m_thresholds->setText(describeThresholds(distribution).join(' '));
}

} // namespace lsb
