#include "views/batch/useswindow.h"

#include "model/ask/assist/uses.h"
#include "model/base/tr.h"
#include "views/batch/batchcommands.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>

#include <algorithm>

namespace lsb {

namespace {

// Qt::UserRole has the file's identity and the offset.

QVariant cellOf(const Snapshot &snapshot, const Use &use, int column, int role)
{
    const Place place = snapshot.placeOf(use.value->line, use.written);
    if (role == Qt::UserRole)
        return QVariantList{snapshot.sources.files[place.file].identity, place.range.begin};
    const QString written = toText(use.marked());
    const QStringList texts{snapshot.title(*use.entry), use.value->spec->name(),
                            use.throughGroup ? Tr::tr("%1 (group)").arg(written) : written,
                            snapshot.location(use.value->line)};
    return role == Qt::DisplayRole ? texts.at(column) : QVariant();
}

QVariant cellOf(const Spot &spot, int column, int role)
{
    if (role == Qt::UserRole)
        return QVariantList{spot.identity, spot.offset};
    const QStringList texts{Tr::tr("(by hand)"), {}, toText(spot.code), spot.location};
    return role == Qt::DisplayRole ? texts.at(column) : QVariant();
}

} // namespace

UsesWindow::UsesWindow(QWidget *parent, Session &session)
    : QDialog(parent), m_session(session), m_name(queryEdit(Tr::tr("A user, host, group, queue or other name"))),
      m_kind(comboBox(Tr::tr("Kind of name"))), m_model(new GridModel(this)), m_toDo(hintLabel()),
      m_rename(new QPushButton(Tr::tr("&Rename…"))), m_retire(new QPushButton(Tr::tr("Re&tire…")))
{
    setObjectName("uses");
    setWindowTitle(Tr::tr("Find uses"));
    m_rename->setObjectName("rename");
    m_retire->setObjectName("retire");
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const NameKind &kind : nameKinds())
        m_kind->addItem(Tr::tr(kind.untranslatedLabel), int(kind.domain));
    auto *view = new QTableView;
    view->setModel(m_model);
    styleAsList(view, windowTitle());
    view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    setLayout(
        padded(column(row(wide(m_name), m_kind), wide(view), m_toDo, row(m_rename, m_retire, Stretch(), buttons))));
    showAsPage(this);
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(false);
    orderTabs(this);
    resize(fontMetrics().averageCharWidth() * 95, fontMetrics().height() * 22);
    // At the left, since its rows lead into the text at the right.
    move(parent->mapToGlobal(QPoint(space::page, space::page)));

    connect(m_name, &QLineEdit::textChanged, this, [this] { search(true); });
    connect(m_kind, &QComboBox::activated, this, [this] { search(false); });
    connect(&session.workspace(), &Workspace::snapshotChanged, this, [this] {
        if (isVisible())
            search(false);
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_rename, &QPushButton::clicked, this,
            [this] { BatchCommands(m_session, parentWidget()).rename(domain(), m_name->text().trimmed()); });
    connect(m_retire, &QPushButton::clicked, this,
            [this] { BatchCommands(m_session, parentWidget()).retire(domain(), m_name->text().trimmed()); });
    const auto showUse = [this](const QModelIndex &index) {
        const QVariantList spot = index.data(Qt::UserRole).toList();
        m_session.showSpot(spot.value(0).toString(), spot.value(1).toInt(), false);
    };
    connect(view, &QTableView::activated, this, showUse);
    connect(view, &QTableView::clicked, this, showUse);
}

void UsesWindow::find(const QString &name, Place place)
{
    m_session.workspace().drain();
    if (!name.isEmpty())
        m_name->setText(name);
    const Snapshot &snapshot = m_session.snapshot();
    const Entry *entry = place.isValid() ? snapshot.entryAt(snapshot.lineAt(place)) : nullptr;
    const Value *value = entry ? snapshot.valueAt(*entry, place) : nullptr;
    if (const int kind = value && value->spec ? m_kind->findData(int(value->spec->domain)) : -1; kind >= 0)
        m_kind->setCurrentIndex(kind);
    search(true);
    m_name->selectAll();
    m_name->setFocus();
    show();
    activateWindow();
}

void UsesWindow::search(bool mayChangeKind)
{
    const SnapshotPointer snapshot = m_session.workspace().snapshot();
    std::vector<Use> uses = usesOf(*snapshot, m_name->text().trimmed().toStdString());
    const auto domainOf = [](const Use &use) { return use.value->spec->domain; };
    for (int index = 0; index < m_kind->count(); ++index) {
        const NameKind &kind = nameKinds()[index];
        m_kind->setItemText(index, Tr::tr(kind.untranslatedLabel)
                                       + QString(" (%1)").arg(std::ranges::count(uses, kind.domain, domainOf)));
    }
    if (mayChangeKind && !uses.empty() && std::ranges::count(uses, domain(), domainOf) == 0)
        m_kind->setCurrentIndex(m_kind->findData(int(domainOf(uses.front()))));
    std::erase_if(uses, [&](const Use &use) { return domainOf(use) != domain(); });
    for (QPushButton *button : {m_rename, m_retire})
        button->setEnabled(!std::ranges::all_of(uses, &Use::throughGroup));
    const std::vector<Spot> loose = looseMentionsOf(*snapshot, domain(), m_name->text().trimmed().toStdString());
    setOptionalText(m_toDo, loose.empty()
                                ? QString()
                                : Tr::tr("Rename and Retire leave %n line(s) for you to change. A click leads to each.",
                                         nullptr, int(loose.size())));

    m_model->present({Tr::tr("Entry"), Tr::tr("Key"), Tr::tr("Written as"), Tr::tr("Place")},
                     int(uses.size() + loose.size()), [snapshot, uses, loose](int row, int column, int role) {
                         return std::cmp_less(row, uses.size()) ? cellOf(*snapshot, uses[row], column, role)
                                                                : cellOf(loose[row - uses.size()], column, role);
                     });
}

} // namespace lsb
