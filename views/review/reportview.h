#pragma once

#include "model/ceilings/report.h"

#include <QTextBrowser>

namespace lsb {

/// Who is hit, as a table that can be read at a glance.
class ReportView : public QTextBrowser
{
    Q_OBJECT

public:
    ReportView();

    void present(const Report &report);
};

} // namespace lsb
