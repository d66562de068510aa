#pragma once

#include "model/workspace/latestjob.h"
#include "model/workspace/session.h"
#include "views/batch/batchmodel.h"
#include "views/common/theme.h"
#include "views/common/viewjob.h"

#include <QCheckBox>
#include <QDateEdit>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QTimer>

namespace lsb {

class Table;
class TonedLabel;

/// The one way to a batch: its settings, a preview in which single changes can be unticked, and a note.
class BatchDialog : public QDialog
{
    Q_OBJECT

public:
    using Batcher = std::function<Batch(const Snapshot &)>;

    /// The title also names the undo step.
    BatchDialog(QWidget *parent, Session &session, const QString &title);

    /// The preview follows each line edit, spin box, combo box and check box within the field.
    void addSetting(const QString &label, QWidget *field);
    void showSetting(QWidget *field, bool isShown);
    /// For a setting that the preview does not follow by itself.
    void noteChange();
    /// What the batch comes to, below its items.
    void conclude(const QString &text, Tone tone = Tone::Plain);
    /// For a batch that sets an end date itself.
    void hideNoteAndEndDate();
    /// Shows the dialog, and returns whether the batch was carried out.
    bool run(const Batcher &batcher);

signals:
    /// Other items are ticked, and their effects are not known yet.
    void ticksChanged();
    /// Of all that is ticked, if the gate lets it pass and it changes something.
    void effectsFound(const std::vector<lsb::ReviewLine> &lines);

protected:
    void accept() override;

private:
    void rebuild();
    void fitColumns();
    void showCount();
    void showRows();
    void findEffects();

    Session &m_session;
    Batcher m_batcher;
    SnapshotPointer m_snapshot;
    QTimer m_delay;
    ViewJob m_job{this};
    QFormLayout *m_settings;
    BatchModel *m_model;
    QTableView *m_view;
    Table *m_rows;
    QCheckBox *m_all;
    TonedLabel *m_conclusion;
    QPlainTextEdit *m_remarks;
    QLineEdit *m_note;
    QCheckBox *m_ends;
    QDateEdit *m_lastDay;
    QPushButton *m_apply;
};

} // namespace lsb
