#pragma once

#include <QCoreApplication>

/// The one translation context, so that a term has the same translation everywhere.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};
