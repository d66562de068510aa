#include "views/explain/explainpage.h"

#include "model/base/tr.h"
#include "model/queries/clusterweek.h"
#include "views/common/keyinput.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QGridLayout>
#include <QHeaderView>

namespace lsb {

namespace {

QVariant lookOf(Applies applies, int column, int role)
{
    if (role == Qt::FontRole && column == 1 && applies == Applies::Yes)
        return boldFont();
    if (role == Qt::ForegroundRole && applies == Applies::No)
        return QApplication::palette().placeholderText();
    return {};
}

QVariant cellOf(const Explanation &explanation, const Explanation::Verdict &verdict, int column, int role)
{
    if (role == Qt::UserRole)
        return verdict.limit->id;
    if (role != Qt::DisplayRole)
        return lookOf(verdict.applies, column, role);
    return QStringList{explanation.snapshot().title(*verdict.limit), Explanation::answerText(verdict.applies),
                       explanation.amounts(verdict), Explanation::counter(verdict), explanation.reason(verdict)}
        .at(column);
}

QVariant cellOf(const Explanation &explanation, const Explanation::OtherCap &other, int column, int role)
{
    if (role != Qt::DisplayRole)
        return lookOf(other.replacement ? Applies::No : other.applies, column, role);
    return QStringList{other.title() + " (" + other.location() + ')', Explanation::answerText(other),
                       other.amountText(), other.counter(), explanation.reason(other)}
        .at(column);
}

} // namespace

ExplainPage::ExplainPage(Session &session)
    : Page(session), m_moment(new MomentEdit), m_showAll(new QCheckBox(Tr::tr("Als&o those that do not apply"))),
      m_tightest(plainLabel()), m_model(new GridModel(this)), m_view(new QTableView), m_caveat(hintLabel())
{
    setObjectName("explain");
    m_view->setObjectName("verdicts");
    m_tightest->setObjectName("tightest");

    m_view->setModel(m_model);
    styleAsList(m_view, Tr::tr("Limits on this job"));
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->horizontalHeader()->setStretchLastSection(true);
    m_view->setWordWrap(true);
    m_view->setShowGrid(true);
    m_view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    connect(m_view->horizontalHeader(), &QHeaderView::sectionResized, this, &ExplainPage::fitRows,
            Qt::QueuedConnection);
    m_moment->setMinute(
        Moment::of(QDateTime::currentDateTimeUtc().toTimeZone(session.preferences().clusterZone())).minuteOfWeek);
    QToolButton *copy = textButton(Tr::tr("Copy as text"));
    copy->setObjectName("copyAnswer");
    setLayout(padded(
        column(createQuestion(), row(m_moment, m_showAll, Stretch(), copy), m_tightest, wide(m_view), m_caveat), 8));
    layout()->setSpacing(6);
    setFocusProxy(m_fields[Domain::User]);
    orderTabs(this);

    connect(copy, &QToolButton::clicked, this, [this] { QApplication::clipboard()->setText(m_explanation->asText()); });
    connect(m_moment, &MomentEdit::changed, this, &ExplainPage::answer);
    connect(m_showAll, &QCheckBox::toggled, this, &ExplainPage::answer);
    connect(&session, &Session::zoneChanged, this, [this] { m_explanation.reset(); });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_view->hasFocus() && m_view->currentIndex().data(Qt::UserRole).isValid())
            this->session().select(m_view->currentIndex().data(Qt::UserRole).toULongLong());
    });
}

QLayout *ExplainPage::createQuestion()
{
    auto *grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    int index = 0;
    for (const auto &[domain, name] :
         {std::pair(Domain::User, Tr::tr("User")), std::pair(Domain::Queue, Tr::tr("Queue")),
          std::pair(Domain::Host, Tr::tr("Host")), std::pair(Domain::Project, Tr::tr("Project")),
          std::pair(Domain::App, Tr::tr("Application")), std::pair(Domain::LicProject, Tr::tr("Licence project"))}) {
        QLineEdit *field = m_fields[domain] = queryEdit(name);
        field->setObjectName("job" + QString::number(index));
        field->setPlaceholderText(Tr::tr("not given"));
        completeNames(field, session(), domain);
        connect(field, &QLineEdit::textChanged, this, &ExplainPage::answer);
        connect(field, &QLineEdit::editingFinished, this, &ExplainPage::answer);
        grid->addWidget(new QLabel(name), index / 3, index % 3 * 2);
        grid->addWidget(field, index / 3, index % 3 * 2 + 1);
        ++index;
    }
    return grid;
}

void ExplainPage::refresh()
{
    if (!m_explanation || &m_explanation->snapshot() != &snapshot())
        answer();
}

void ExplainPage::answer()
{
    const ClusterWeek week(QDate::currentDate(), session().preferences().clusterZone(), QLocale().firstDayOfWeek());
    Job job{{}, {m_moment->minute(), week.offsetAt(m_moment->minute())}};
    for (const auto &[domain, field] : m_fields) {
        if (!textOf(field).empty())
            job.names[domain] = textOf(field);
    }
    m_explanation = std::make_shared<const Explanation>(session().workspace().snapshot(), job);
    std::vector<const Explanation::Verdict *> shown;
    for (const Explanation::Verdict &verdict : m_explanation->verdicts()) {
        if (verdict.applies != Applies::No || m_showAll->isChecked())
            shown.push_back(&verdict);
    }
    std::ranges::stable_sort(shown, std::greater(), &Explanation::Verdict::applies);
    const std::vector<const Explanation::OtherCap *> others = m_explanation->otherCapsToShow();
    const int firstOther = int(std::ranges::count(shown, Applies::Yes, &Explanation::Verdict::applies));
    const auto cell = [shown, others, firstOther, explanation = m_explanation](int row, int column, int role) {
        if (row < firstOther)
            return cellOf(*explanation, *shown[row], column, role);
        if (row - firstOther < std::ssize(others))
            return cellOf(*explanation, *others[row - firstOther], column, role);
        return cellOf(*explanation, *shown[row - others.size()], column, role);
    };
    m_model->present({Tr::tr("Limit"), Tr::tr("Answer"), Tr::tr("Amount"), Tr::tr("Counter"), Tr::tr("Why")},
                     int(shown.size() + others.size()), cell);
    int column = 0;
    for (const int characters : {23, 12, 16, 19})
        m_view->setColumnWidth(column++, characters * fontMetrics().averageCharWidth());
    fitRows();
    constexpr int mostLinesShown = 8;
    QStringList tightest = m_explanation->tightest();
    if (tightest.size() > mostLinesShown)
        tightest = tightest.first(mostLinesShown - 1) << Tr::tr("\"Copy as text\" gives the other resources.");
    m_tightest->setText(tightest.join('\n'));
    m_caveat->setText(m_explanation->caveat());
}

void ExplainPage::fitRows()
{
    // Thousands of rows would take long to measure. The later ones have their tooltips.
    constexpr int mostRows = 100;
    for (int row = 0; row < std::min(mostRows, m_model->rowCount()); ++row)
        m_view->setRowHeight(row, qobject_cast<QAbstractItemView *>(m_view)->sizeHintForRow(row) + 6);
}

} // namespace lsb
