#pragma once

#include "model/ask/surroundings.h"
#include "model/words/reviewline.h"
#include "model/workspace/latestjob.h"
#include "model/workspace/session.h"
#include "views/common/viewjob.h"

#include <QLabel>

namespace lsb {

class Table;
class TonedLabel;

/// What the edit of an entry does, how full the entry is, and what else holds its jobs. It is worked out off the GUI
/// thread.
class InsightPane : public QWidget
{
    Q_OBJECT

public:
    explicit InsightPane(Session &session);

    void present(const Entry &entry);

private:
    void start();
    void render();
    void showEffect();
    void showHolders();

    Session &m_session;
    EntryId m_entry = 0;
    ViewJob m_job{this};
    std::optional<ReviewLine> m_effect;
    Surroundings m_surroundings;
    QStringList m_oddities;
    TonedLabel *m_verdict;
    TonedLabel *m_outcome;
    Table *m_rows;
    TonedLabel *m_slips;
    QLabel *m_caption;
    Table *m_holders;
};

} // namespace lsb
