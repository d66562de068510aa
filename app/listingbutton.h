#pragma once

#include "model/workspace/session.h"

#include <QToolButton>

namespace lsb {

/// Loads a listing of jobs, and keeps its age in sight.
class ListingButton : public QToolButton
{
    Q_OBJECT

public:
    explicit ListingButton(Session &session);

private:
    void open();
    void showState();

    UseTracker &m_use;
    QAction *m_forget = nullptr;
};

} // namespace lsb
