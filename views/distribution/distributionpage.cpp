#include "views/distribution/distributionpage.h"

#include "model/base/filereader.h"
#include "model/base/tr.h"
#include "model/edit/values/shareedits.h"
#include "model/edit/values/valueedits.h"
#include "model/queries/words/allocationwords.h"
#include "model/queries/words/sentence.h"
#include "model/structure/timewords.h"
#include "model/wording/capwords.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"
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

/// The key's value that holds together with this branch.
std::string_view textDuring(const Snapshot &snapshot, const Entry &pool, Key key, int branch)
{
    for (const Value &value : pool.valuesOf(key)) {
        if (value.branch == branch
            || value.activity.overlaps(snapshot.tree.branches[branch].activity) != Overlap::Never)
            return value.text;
    }
    return {};
}

bool isIgnoredDuring(const Snapshot &snapshot, const Entry &pool, int branch)
{
    return pool.ignored.overlaps(snapshot.tree.branches[branch].activity) == Overlap::Certain;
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
      m_thresholds(plainLabel()), m_hosts(plainLabel()),
      m_overview(new FittedTable("overview", Tr::tr("All pools, in the order of evaluation")))
{
    setObjectName("distribution");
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
    m_content = holding(column(createChoices(), m_size, row(wide(m_origin), m_recount), wide(area)));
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
    connect(m_branch, &QComboBox::activated, this, &DistributionPage::refresh);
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
    m_moment->setToolTip(plainToolTip(Tr::tr("The time for which the limits of the owners count")));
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
    if (std::exchange(m_countedRevision, snapshot().revision) != snapshot().revision) {
        m_sizes.emplace(session().preferences(), session().workspace().root()->path(), snapshot());
        m_limits.emplace(snapshot());
        m_counted = session().workspace().snapshot();
    }
    return *m_sizes;
}

QString DistributionPage::takeReport(const QString &text)
{
    QString error = HostReport::parse(text.toStdString(), *snapshot().cluster).error;
    if (error.isEmpty()) {
        sizes().setReport(text);
        m_countedRevision = -1;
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
    const FileContent content = readFile(path);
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
    m_pool = (*shown)->id;
    QStringList names;
    for (const Entry *pool : pools)
        names << snapshot().title(*pool);
    setItems(m_pools, names);
    m_pools->setCurrentIndex(int(shown - pools.begin()));
    showPool(**shown);
    showOverview(pools);
}

void DistributionPage::showPool(const Entry &pool)
{
    const std::vector<ValuePlace> all = valuePlacesOf(snapshot(), pool, *findKey(SectionKind::Pool, Key::Distribution));
    QStringList times;
    for (const ValuePlace &slot : all)
        times << describeBranchPath(snapshot().tree, slot.branch);
    setItems(m_branch, times);
    m_branch->setVisible(all.size() > 1);
    const ValuePlace &slot = all[m_branch->currentIndex()];
    const PoolType type = parsePoolType(textDuring(snapshot(), pool, Key::Type, slot.branch)).value_or(PoolType());
    const PoolSize size = sizes().of(pool, type);
    m_size->present(size, type, snapshot().unitOf(Key::Mem));
    m_origin->setText(originText(size));
    m_hosts->setText(size.counted ? size.counted->hostLists().join('\n') : QString());
    m_hostsButton->setVisible(size.counted.has_value());
    m_recount->setVisible(size.isPinned());

    PoolPicture picture = PoolPicture::of(snapshot(), slot.value ? slot.value->text : "", size);
    picture.findUnusable(*m_limits, type, session().thisWeek().momentAt(m_moment->minute()));
    m_moment->setVisible(!snapshot().cluster->classOwners.empty());
    const Distribution &distribution = picture.distribution;
    const Allocation &allocation = picture.allocation;
    QStringList problems;
    if (!distribution.error.isEmpty())
        problems << distribution.error;
    else if (allocation.overcommitted() > 0)
        problems << Tr::tr("Overcommitted by %1.").arg(describeUnits(type, allocation.overcommitted()));
    if (isIgnoredDuring(snapshot(), pool, slot.branch))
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
    m_loan->setText(describeLoan(textDuring(snapshot(), pool, Key::LoanPolicies, slot.branch), type, size.size));
    m_thresholds->setText(describeThresholds(distribution).join(' '));
}

void DistributionPage::showOverview(const std::vector<const Entry *> &pools)
{
    struct Line {
        EntryId id;
        QString title;
        QString size;
        std::map<int, qint64> totals = {};
        bool isCertain = true;
    };

    const PoolSizes &all = sizes();
    QStringList headings{Tr::tr("Guarantee pool"), Tr::tr("Size")};
    std::map<std::string, int> columns;
    std::vector<Line> lines;
    // Slots, hosts and packages do not add up, so each unit has its own sum.
    std::map<std::string, Line> sums;
    for (const Entry *pool : pools) {
        const Value *shares = pool->find(Key::Distribution);
        const std::string_view typeText =
            textDuring(snapshot(), *pool, Key::Type, shares ? shares->branch : pool->branch);
        const PoolType type = parsePoolType(typeText).value_or(PoolType());
        const PoolSize size = all.of(*pool, type);
        const Distribution distribution = Distribution::parse(shares ? shares->text : "");
        const Allocation allocation = Allocation::of(distribution, size.size);
        const QString when = describeBranchPath(snapshot().tree, shares ? shares->branch : pool->branch);
        Line &line = lines.emplace_back(
            Line{pool->id, snapshot().title(*pool) + (when.isEmpty() ? when : ", " + when), sizeText(size, type)});
        line.isCertain = size.isCertain();
        Line &sum = sums.try_emplace(upperCased(typeText),
                                     Line{0, Tr::tr("Total"), unitText(type, snapshot().unitOf(Key::Mem))})
                        .first->second;
        if (isIgnoredDuring(snapshot(), *pool, shares ? shares->branch : pool->branch)) {
            line.size = Tr::tr("Ignored by LSF");
            continue;
        }
        sum.isCertain &= line.isCertain;
        sum.title = sum.isCertain ? Tr::tr("Total") : Tr::tr("%1 (uncertain)").arg(Tr::tr("Total"));
        for (std::size_t i = 0; i < allocation.parts.size(); ++i) {
            const auto [column, isNew] = columns.try_emplace(distribution.shares[i].name, int(headings.size()));
            if (isNew)
                headings << toText(column->first);
            line.totals[column->second] += allocation.parts[i].total();
            sum.totals[column->second] += allocation.parts[i].total();
        }
    }
    if (sums.size() < lines.size())
        std::ranges::copy(sums | std::views::values, std::back_inserter(lines));
    m_overview->grid().present(headings, int(lines.size()), [lines](int row, int column, int role) -> QVariant {
        const Line &line = lines[row];
        if (role == Qt::UserRole)
            return line.id;
        if (role == Qt::FontRole && line.id == 0)
            return boldFont();
        if (role != Qt::DisplayRole)
            return {};
        if (column < 2)
            return column == 0 ? line.title : line.size;
        return line.totals.contains(column) ? PoolPicture::amountText(line.totals.at(column), !line.isCertain)
                                            : QString();
    });
    m_overview->fit();
}

} // namespace lsb
