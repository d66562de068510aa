#pragma once

#include "model/ask/surroundings.h"
#include "model/words/reviewline.h"
#include "model/workspace/latestjob.h"
#include "model/workspace/session.h"
#include "views/common/viewjob.h"

#include <QLabel>

namespace lsb {

/// What the edit of an entry does, how full the entry is, and what else holds its jobs. It is worked out off the GUI
/// thread.
class InsightPane : public QWidget
{
    Q_OBJECT

public:
    explicit InsightPane(Session &session);

    void present(const Entry &entry);

protected:
    void changeEvent(QEvent *event) override;

private:
    class FillBar;

    void start();
    void render();
    QString effectHtml() const;
    QString surroundingsHtml() const;

    Session &m_session;
    EntryId m_entry = 0;
    ViewJob m_job{this};
    std::optional<ReviewLine> m_effect;
    Surroundings m_surroundings;
    QStringList m_oddities;
    bool m_showsAll = false;
    QLabel *m_caption;
    QLabel *m_change;
    QLabel *m_use;
    FillBar *m_bar;
    QLabel *m_others;
};

} // namespace lsb
