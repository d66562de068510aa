#include "views/batch/batchdialog.h"

#include "model/ask/review.h"
#include "model/base/tr.h"
#include "model/edit/gate/gate.h"
#include "model/workspace/batchrun.h"
#include "views/common/effecttables.h"
#include "views/common/parts.h"
#include "views/common/rowsview.h"
#include "views/common/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>

#include <algorithm>

namespace lsb {

namespace {

class PreviewView : public QTableView
{
protected:
    void paintEvent(QPaintEvent *event) override
    {
        QTableView::paintEvent(event);
        paintEmptyText(this, Tr::tr("Nothing would change."));
    }
};

} // namespace

BatchDialog::BatchDialog(QWidget *parent, Session &session, const QString &title)
    : QDialog(parent->window()), m_session(session), m_settings(new QFormLayout), m_model(new BatchModel(this)),
      m_view(new PreviewView), m_rows(new Table("effectRows", Tr::tr("Effect"), Table::Height::OfLayout)),
      m_all(new QCheckBox), m_conclusion(new TonedLabel("conclusion", Type::Body, Weight::Strong)),
      m_remarks(textBox("remarks", Tr::tr("Remarks"), {})),
      m_note(queryEdit(Tr::tr("Note for each entry, such as a ticket number"))),
      m_ends(new QCheckBox(Tr::tr("Only until"))), m_lastDay(dateEdit(Tr::tr("Last day"), session.today().addDays(14))),
      m_apply(new QPushButton(Tr::tr("Apply")))
{
    setWindowTitle(title);
    m_view->setObjectName("preview");
    m_note->setObjectName("note");
    m_all->setObjectName("tickAll");
    m_apply->setObjectName("apply");
    m_ends->setObjectName("ends");
    m_lastDay->setObjectName("lastDay");
    m_lastDay->setMinimumDate(session.today());
    connect(m_lastDay, &QDateEdit::dateChanged, m_ends, [this] { m_ends->setChecked(true); });
    m_view->setModel(m_model);
    styleAsList(m_view, Tr::tr("Preview"));
    m_view->horizontalHeader()->setStretchLastSection(true);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_apply, QDialogButtonBox::AcceptRole);
    m_apply->setDefault(true);
    showAsPage(this);
    m_rows->setFixedHeight(4 * space::row());
    m_rows->hide();
    m_conclusion->hide();
    m_settings->setSpacing(space::gap);
    setLayout(padded(column(m_settings, wide(m_view), m_rows, m_all, m_remarks, m_conclusion,
                            row(wide(m_note), m_ends, m_lastDay, buttons))));
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &BatchDialog::showRows);

    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(150));
    connect(&m_delay, &QTimer::timeout, this, &BatchDialog::rebuild);
    connect(m_model, &BatchModel::dataChanged, this, [this](const QModelIndex &first) {
        if (first.column() == BatchModel::Title)
            showCount();
    });
    connect(m_all, &QCheckBox::clicked, m_model, &BatchModel::tickAll);
    connect(buttons, &QDialogButtonBox::accepted, this, &BatchDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void BatchDialog::addSetting(const QString &label, QWidget *field)
{
    m_settings->addRow(label, field);
    for (const QWidget *part : field->findChildren<QWidget *>() + QWidgetList{field}) {
        if (const auto *line = qobject_cast<const QLineEdit *>(part))
            connect(line, &QLineEdit::textChanged, this, &BatchDialog::noteChange);
        if (const auto *box = qobject_cast<const QComboBox *>(part))
            connect(box, &QComboBox::currentIndexChanged, this, &BatchDialog::noteChange);
        if (const auto *box = qobject_cast<const QCheckBox *>(part))
            connect(box, &QCheckBox::toggled, this, &BatchDialog::noteChange);
    }
}

void BatchDialog::showSetting(QWidget *field, bool isShown)
{
    m_settings->setRowVisible(field, isShown);
}

void BatchDialog::noteChange()
{
    m_delay.start();
    // Enter may come before the preview does.
    m_apply->setEnabled(true);
}

void BatchDialog::conclude(const QString &text, Tone tone)
{
    m_conclusion->present(text, tone);
}

void BatchDialog::hideNoteAndEndDate()
{
    m_note->hide();
    m_ends->hide();
    m_lastDay->hide();
}

bool BatchDialog::run(const Batcher &batcher)
{
    m_batcher = batcher;
    rebuild();
    // Settings may bring rows that are not there yet.
    const int rows = std::clamp(m_model->rowCount(), m_settings->rowCount() > 0 ? 5 : 2, 14);
    m_view->setMinimumHeight(3 * space::row());
    const int height = layout()->minimumSize().height() + (rows - 2) * space::row() + m_rows->height() + space::gap;
    resize(
        QSize(space::letters(140), height).boundedTo(parentWidget()->size() - QSize(2 * space::page, 2 * space::page)));
    fitColumns();
    orderTabs(this);
    QWidget *first = m_settings->rowCount() > 0 ? m_settings->itemAt(0, QFormLayout::FieldRole)->widget() : m_note;
    (focusWidget() ? focusWidget() : first)->setFocus();
    return exec() == Accepted;
}

void BatchDialog::rebuild()
{
    m_delay.stop();
    m_session.workspace().drain();
    // The old items point into the old snapshot until they are replaced.
    const SnapshotPointer old = std::exchange(m_snapshot, m_session.workspace().snapshot());
    m_model->present(m_batcher(*m_snapshot));
    showRows();
    fitColumns();
    m_remarks->setPlainText(m_model->batch().remarks.join('\n'));
    m_remarks->setVisible(!m_model->batch().remarks.isEmpty());
    const int letters = int(m_remarks->toPlainText().size());
    const int lines = std::max(int(m_model->batch().remarks.size()), letters / 120 + 1);
    m_remarks->setFixedHeight(std::min(lines, 3) * space::line() + space::block);
    showCount();
}

/// The effect gets what the others do not need.
void BatchDialog::fitColumns()
{
    for (const int column : {BatchModel::Title, BatchModel::Before, BatchModel::After}) {
        m_view->resizeColumnToContents(column);
        m_view->setColumnWidth(column, std::clamp(m_view->columnWidth(column) + space::gap, width() / 10, width() / 4));
    }
}

void BatchDialog::showCount()
{
    const int ticked = int(std::ranges::count(m_model->ticked(), true));
    const auto possible = std::ranges::count_if(m_model->batch().items, &QString::isEmpty, &BatchItem::objection);
    m_all->setText(Tr::tr("%1 of %n change(s) ticked", nullptr, m_model->rowCount()).arg(ticked));
    m_all->setChecked(ticked > 0 && ticked == possible);
    m_apply->setEnabled(ticked > 0);
    emit ticksChanged();
    findEffects();
}

/// Those of the current item, or else of the first.
void BatchDialog::showRows()
{
    const bool hadRoom = !m_rows->isHidden();
    const ReviewLine *line =
        m_model->rowCount() > 0 ? m_model->effectAt(std::max(0, m_view->currentIndex().row())) : nullptr;
    constexpr int mostRows = 100;
    presentRows(*m_rows, line ? *line : ReviewLine(), mostRows);
    if (hadRoom)
        m_rows->show();
}

void BatchDialog::findEffects()
{
    AnalysisRequest request = m_session.workspace().request();
    if (request.previous != m_snapshot)
        return;
    m_job.start([this, request, batch = m_model->batch(), ticked = m_model->ticked(), week = m_session.thisWeek(),
                 listing = m_session.use().listing(), now = m_session.now()](const std::stop_token &stop) {
        AnalysisRequest stoppable = request;
        stoppable.stop = stop;
        const Ruling ruling =
            judge(planBatch(*request.previous, batch, ticked), stoppable, week.offsetAt(week.origin()));
        const UsagePointer usage =
            listing && ruling.after ? std::make_shared<const Usage>(ruling.after, listing, now) : nullptr;
        std::vector<ReviewLine> lines;
        if (ruling.after)
            lines = reviewLinesOf(Impact(request.previous, ruling.after, week), {.budget = Budget(stop)}, usage.get());
        return [this, lines = std::move(lines), after = ruling.after, before = request.previous] {
            m_model->setEffects(lines, after ? *after : *before);
            showRows();
            if (after)
                emit effectsFound(lines);
        };
    });
}

void BatchDialog::accept()
{
    if (m_delay.isActive())
        rebuild();
    const std::optional<std::string> note = m_session.encode(m_note->text().simplified());
    if (!note || !m_apply->isEnabled())
        return;
    const std::optional<QString> failure =
        carryOut(m_session.workspace(), {windowTitle(), m_snapshot, m_model->batch(), m_model->ticked(), *note,
                                         m_ends->isChecked() ? m_lastDay->date() : QDate()});
    if (!failure)
        return QDialog::accept();
    if (!failure->isEmpty())
        showError(this, failure->left(3000));
    rebuild();
}

} // namespace lsb
