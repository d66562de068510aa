#pragma once

#include "tests/support/testing.h"

#include <QByteArray>

#include <initializer_list>
#include <random>

namespace lsb {

/// Seeded, so that a failure can be repeated.
class Dice
{
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}

    int below(qsizetype limit) { return int(m_engine() % limit); }
    bool oneIn(int count) { return below(count) == 0; }
    QByteArray pick(std::initializer_list<const char *> choices)
    {
        return choices.begin()[below(qsizetype(choices.size()))];
    }

private:
    std::mt19937 m_engine;
};

/// A sound file of all five sections, with odd spacing, mixed line ends, Latin-1 and numbered comments. It has #if,
/// #elif and #else around sections, keys, rows and headers.
QByteArray untidyFile(Dice &dice);
/// The same with includes: of sections, keys and rows, nested, and shared by several entries.
Files untidyFiles(Dice &dice);
/// Makes one of the mistakes that people make, if the text has a place for it.
void makeMistake(QByteArray &bytes, Dice &dice);
/// A value that LSF accepts for the key.
QByteArray validValue(const KeySpec &key, Dice &dice);
/// Scraps of the grammar and bytes that trouble text widgets, in any order.
QByteArray hostileBytes(Dice &dice);

} // namespace lsb
