#include "app/statusline.h"

#include "app/retimingoffer.h"
#include "app/workbench.h"
#include "model/base/tr.h"
#include "model/words/clusterwords.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"
#include "views/common/style.h"
#include "views/common/widgets.h"
#include "views/problems/findingsline.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QFileInfo>
#include <QInputDialog>
#include <QMenu>

namespace lsb {

StatusLine::StatusLine(Session &session, FileCommands &files, Workbench &bench, QWidget *listing)
    : Page(session), m_bench(bench), m_text(bench.text()), m_findings(new FindingsLine(session)), m_saved(new QLabel),
      m_commands(statusButton("copyCommands", Tr::tr("Copy the commands that make LSF read the file"))),
      m_cluster(statusButton("cluster", Tr::tr("The rest of the cluster's configuration"))),
      m_unit(statusButton("unit", Tr::tr("The unit in which the cluster counts memory: LSF_UNIT_FOR_LIMITS"))),
      m_zone(statusButton("zone", Tr::tr("The cluster's time zone"))), m_position(new QLabel), m_lineEnd(new QLabel),
      m_encoding(comboBox(Tr::tr("Show the file as"), {"UTF-8", "ISO-8859-1"}))
{

    setFont(fontOf(Type::Small));
    m_encoding->setObjectName("encoding");
    m_encoding->setProperty(Style::isQuiet, true);
    m_encoding->setFixedHeight(m_zone->height());
    m_encoding->setToolTip(
        plainToolTip(Tr::tr("How the bytes are shown and typed. Switching changes nothing in the file.")));
    m_encoding->setCurrentIndex(int(session.codec().encoding()));
    // A label that changes its size would lay out the whole window at each keystroke.
    m_position->setFixedSize(fontMetrics().horizontalAdvance(Tr::tr("Line %1, column %2").arg(99999).arg(99)),
                             fontMetrics().height());
    m_lineEnd->setFixedSize(fontMetrics().horizontalAdvance("CRLF"), fontMetrics().height());
    m_saved->setObjectName("saved");
    m_commands->setIcon(icon("copy"));

    m_commands->hide();
    connect(m_commands, &QToolButton::clicked, this,
            [this] { QApplication::clipboard()->setText(m_commands->text().replace("&&", "&")); });
    connect(&files, &FileCommands::saved, this, &StatusLine::showSaved);
    const auto hideSaved = [this] {
        if (!m_saved->text().isEmpty())
            m_saved->clear();
        m_commands->hide();
        arrange();
    };
    connect(&session.workspace(), &Workspace::documentsChanged, this, hideSaved);
    connect(&session, &Session::noticed, this, hideSaved);
    connect(&session.workspace(), &Workspace::readingClusterChanged, this, [this] {
        if (m_shownCluster)
            showCluster();
    });

    connect(m_unit, &QToolButton::clicked, this, &StatusLine::offerUnits);
    connect(m_zone, &QToolButton::clicked, this, &StatusLine::offerZones);
    const auto showZone = [this] {
        m_zone->setText(QString::fromUtf8(this->session().preferences().clusterZone().id()));
    };
    showZone();
    connect(&session, &Session::zoneChanged, this, showZone);
    connect(m_cluster, &QToolButton::clicked, this, &StatusLine::offerClusterChoices);
    m_ofText = holding(row(m_position, m_encoding, m_lineEnd));
    m_ofText->layout()->setContentsMargins(space::gap, 0, 0, 0);
    setLayout(spaced(row(wide(m_findings), new RetimingOffer(session), m_saved, m_commands, listing, m_cluster, m_zone,
                         m_unit, m_ofText),
                     0));
    arrange();
    connect(&bench, &Workbench::arranged, this, &StatusLine::arrange);
    connect(m_findings, &FindingsLine::countClicked, bench.findingsAction(), &QAction::trigger);
    connect(m_encoding, &QComboBox::activated, this, [&session](int index) { session.setEncoding(Encoding(index)); });
    connect(&m_text, &TextPane::positionChanged, this, &StatusLine::showPosition);
}

/// The commands after a save can be long, and take the room of what can wait.
void StatusLine::arrange()
{
    const bool hasRoom = m_commands->isHidden();
    m_ofText->setVisible(!m_text.isHidden());
    m_encoding->setVisible(hasRoom);
    m_lineEnd->setVisible(hasRoom);
    m_findings->setTellsNearest(hasRoom && m_bench.hidesFindingsOfText());
}

void StatusLine::refresh()
{

    showPosition();
    if (std::exchange(m_shownCluster, snapshot().cluster) != snapshot().cluster)
        showCluster();
}

void StatusLine::showCluster()
{
    const Cluster &cluster = *m_shownCluster;
    QStringList files;
    bool troubled = false;
    for (const Cluster::File &file : cluster.files) {
        const QString gap = describeGap(file);
        files << (gap.isEmpty() ? file.path : file.path + " (" + gap + ')');
        troubled |= !gap.isEmpty();
    }
    const QString count = Tr::tr("%n file(s)", nullptr, int(files.size()));
    const QString name = cluster.name.isEmpty() ? Tr::tr("Cluster") : cluster.name.left(20).replace('&', "&&");
    m_cluster->setText(files.isEmpty() ? Tr::tr("No cluster") : name + ": " + count);
    if (session().workspace().isReadingCluster())
        m_cluster->setText(Tr::tr("Reading the cluster's files…"));
    m_cluster->setIcon(troubled ? icon(Severity::Warning) : QIcon());

    m_cluster->setToolTip(plainToolTip(
        files.isEmpty()
            ? Tr::tr("No other file of the cluster was read, so names are not checked. Click to choose their folder.")
            : files.join('\n')));
    m_cluster->setAccessibleDescription(files.join(", "));
    m_unit->setText(cluster.unit ? Tr::tr("Memory in %1").arg(toText(spelling(*cluster.unit))) : Tr::tr("MB assumed"));
}

void StatusLine::choose(const ClusterChoice &choice)
{
    session().preferences().setClusterChoice(session().workspace().root()->path(), choice);
    session().workspace().chooseCluster(choice);
}

void StatusLine::showMessage(const QString &message)
{
    m_findings->setMessage(message);
}

void StatusLine::offerZones()
{
    const QString chosen = QString::fromUtf8(session().preferences().clusterZone().id());
    QStringList zones;
    for (const QByteArray &id : QTimeZone::availableTimeZoneIds()) {
        if (id.contains('/') || id == "UTC" || id == chosen.toUtf8())
            zones << QString::fromUtf8(id);
    }
    bool isAccepted = false;
    const QString zone = QInputDialog::getItem(this, Tr::tr("Time zone"), m_zone->accessibleName(), zones,
                                               int(zones.indexOf(chosen)), false, &isAccepted);
    if (isAccepted)
        session().setClusterZone(QTimeZone(zone.toUtf8()));
}

void StatusLine::offerUnits()
{
    const Cluster &cluster = *snapshot().cluster;
    QMenu menu(this);
    menu.addAction(cluster.isUnitFromFile ? Tr::tr("lsf.conf sets the unit") : Tr::tr("The cluster counts memory in"))
        ->setEnabled(false);
    for (const MemoryUnit unit : {MemoryUnit::KB, MemoryUnit::MB, MemoryUnit::GB, MemoryUnit::TB}) {
        QAction *action = menu.addAction(toText(spelling(unit)), this, [this, unit] {
            ClusterChoice choice = session().workspace().clusterChoice();
            choice.unit = unit;
            choose(choice);
        });
        action->setCheckable(true);
        action->setChecked(cluster.unit == unit);
        action->setEnabled(!cluster.isUnitFromFile);
    }
    menu.exec(m_unit->mapToGlobal(QPoint(0, -menu.sizeHint().height())));
}

void StatusLine::offerClusterChoices()
{
    const Workspace &workspace = session().workspace();
    QMenu menu(this);
    const auto offer = [&](const QString &text, bool chosen, const std::function<void()> &run) {
        QAction *action = menu.addAction(text, this, run);
        action->setCheckable(true);
        action->setChecked(chosen);
    };
    for (const Cluster::File &file : snapshot().cluster->files) {
        if (!file.identity.isEmpty())
            menu.addAction(icon("text"), withoutMnemonic(QFileInfo(file.path).fileName()), this,
                           [this, identity = file.identity] { session().showSpot(identity, 0, true); });
    }
    menu.addSeparator();
    const ClusterChoice now = workspace.clusterChoice();
    offer(Tr::tr("&Find the cluster from the file's folder"), now.enabled && now.folder.isEmpty(),
          [&] { choose({.unit = now.unit}); });
    offer(Tr::tr("&Choose the cluster's folder…"), now.enabled && !now.folder.isEmpty(), [&] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(this, Tr::tr("The cluster's conf folder"), now.folder);
            !folder.isEmpty())
            choose({true, folder, now.unit});
    });
    offer(Tr::tr("Read &no other files"), !now.enabled, [&] { choose({false, {}, now.unit}); });
    menu.exec(m_cluster->mapToGlobal(QPoint(0, -menu.sizeHint().height())));
}

void StatusLine::showSaved(const QString &commands)
{
    if (!snapshot().refusal.isEmpty())
        return;
    const int errors = snapshot().count(Severity::Error);
    m_saved->setText(errors > 0 ? Tr::tr("Saved with %n error(s).", nullptr, errors) : Tr::tr("Saved. To apply it:"));
    m_commands->setText(withoutMnemonic(commands));
    m_commands->setVisible(errors == 0);
    arrange();
}

void StatusLine::showPosition()
{
    const QTextCursor cursor = m_text.editor()->textCursor();
    m_position->setText(Tr::tr("Line %1, column %2").arg(cursor.blockNumber() + 1).arg(cursor.positionInBlock() + 1));
    m_lineEnd->setText(m_text.currentDocument()->lineEnd(cursor.blockNumber()).size() == 2 ? "CRLF" : "LF");
}

} // namespace lsb
