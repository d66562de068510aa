#pragma once

#include "model/workspace/comparison.h"
#include "views/review/reviewpage.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

#include <atomic>

namespace lsb {

/// Shows who is hit by the open files, and how they differ from the saved ones, a git revision or another file.
class ReviewDialog : public QDialog
{
    Q_OBJECT

public:
    /// Accepting the dialog means: save.
    ReviewDialog(QWidget *parent, Session &session, const QString &otherRoot = {});

    bool isBusy() const { return m_job.isBusy(); }
    void compareWithRevision(const QString &revision);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QLayout *createChoice(const QString &otherRoot);
    QWidget *createDetails();
    QWidget *createProgress();
    QWidget *createButtons(bool offersSave);
    void choose(int choice);
    void browse();
    void compare();
    void present(const Comparison &comparison);

    Session &m_session;
    LatestJob m_job;
    Comparison m_comparison;
    QComboBox *m_against;
    QLineEdit *m_name;
    QWidget *m_browse = nullptr;
    ReviewPage *m_report;
    QPlainTextEdit *m_lines;
    QWidget *m_waiting = nullptr;
    QProgressBar *m_progress = nullptr;
    QTimer m_ticker;
    /// How many changes are done, and how many there are. The work writes them.
    std::shared_ptr<std::array<std::atomic_int, 2>> m_done;
    QPushButton *m_copy;
    QPushButton *m_pdf;
    QPushButton *m_patch;
    QPushButton *m_save = nullptr;
};

} // namespace lsb
