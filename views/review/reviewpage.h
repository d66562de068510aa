#pragma once

#include "model/workspace/comparison.h"
#include "views/common/page.h"
#include "views/common/tablemodel.h"
#include "views/common/viewjob.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QToolButton;

namespace lsb {

class RecordBar;
class Segmented;
class Table;

/// Who is hit by the open files, and how they differ from the saved ones, a git revision or another file. It follows
/// each edit. A tick says that a change is in the open files, or is to come into them.
class ReviewPage : public Page
{
    Q_OBJECT

public:
    explicit ReviewPage(Session &session);

    /// `name` is the revision or the path.
    void compareWith(Comparison::Against against, const QString &name = {});

signals:
    void saveWanted();
    void closed();

protected:
    void refresh() override;
    void hideEvent(QHideEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *createHeading();
    QWidget *createBar();
    void showChoice();
    void browse();
    void compare();
    void present(const Comparison &comparison, TableRows rows = {});
    void showTally();
    void follow(quint64 target);
    Comparison::Question question() const;
    std::optional<ChangeRecord> finalRecord();
    void noteTick(int row, bool isTicked);
    void take(const QString &name, const Written &written);
    void bringTicked();
    void showTickCount();
    void tickAll(bool isTicked);
    void showRows(TableRows rows);

    ViewJob m_job{this};
    Comparison m_comparison;
    /// That of the snapshot which was compared last, or -1.
    int m_revision = -1;
    bool m_isPreparing = false;

    QLabel *m_title;
    QLabel *m_tally;
    QComboBox *m_against;
    QLineEdit *m_name;
    QToolButton *m_browse;
    Segmented *m_form;
    Table *m_effects;
    QPlainTextEdit *m_lines;
    QToolButton *m_reverse;
    RecordBar *m_bar = nullptr;
    QCheckBox *m_all;
    QPushButton *m_bring;
    QPushButton *m_save;
};

} // namespace lsb
