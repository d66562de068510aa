#include "tests/support/randomclusters.h"

namespace lsb {

namespace {

QByteArray listOf(Dice &dice, std::initializer_list<const char *> names)
{
    QByteArray list = dice.oneIn(3) ? "all" : dice.pick(names);
    while (dice.oneIn(3))
        list += (dice.oneIn(2) ? " ~" : " ") + dice.pick(names);
    return list;
}

QByteArray usersOf(Dice &dice)
{
    return listOf(dice, {"ann", "bo", "cy", "dee", "guest", "red", "blue", "both", "red", "blue", "open"});
}

QByteArray amountOf(Dice &dice)
{
    return QByteArray::number(dice.below(7) * 10);
}

QByteArray atTimes(Dice &dice, const QByteArray &lines, const QByteArray &otherwise = {})
{
    if (!dice.oneIn(3))
        return lines;
    const QByteArray window = dice.pick({"6:00-18:00", "12:00-6:00", "1:6:00-3:12:00", "5:18:00-1:6:00"});
    return "#if time(" + window + ")\n" + lines + (otherwise.isEmpty() ? "" : "#else\n" + otherwise) + "#endif\n";
}

QByteArray limitOf(Dice &dice, int number)
{
    QByteArray lines = "Begin Limit\nNAME = l" + QByteArray::number(dice.oneIn(20) ? 0 : number) + '\n';
    if (!dice.oneIn(4))
        lines += atTimes(dice, dice.pick({"USERS = ", "PER_USER = "}) + usersOf(dice) + '\n');
    if (dice.oneIn(2))
        lines += dice.pick({"QUEUES = ", "PER_QUEUE = "}) + listOf(dice, {"fast", "slow", "gone"}) + '\n';
    if (dice.oneIn(4))
        lines +=
            dice.pick({"HOSTS = ", "PER_HOST = "}) + listOf(dice, {"n1", "N2", "n3.lab", "n9", "rack", "wild"}) + '\n';
    if (dice.oneIn(6))
        lines += dice.pick({"PROJECTS = ", "PER_PROJECT = "}) + listOf(dice, {"p"}) + '\n';
    lines +=
        atTimes(dice, "SLOTS = " + (dice.oneIn(30) ? "!" : amountOf(dice)) + '\n', "SLOTS = " + amountOf(dice) + '\n');
    return atTimes(dice, lines + "End Limit\n");
}

QByteArray queueOf(Dice &dice, const QByteArray &name)
{
    QByteArray lines = "Begin Queue\nQUEUE_NAME = " + name + '\n';
    for (const QByteArray key : {"QJOB_LIMIT", "UJOB_LIMIT", "HJOB_LIMIT"})
        lines += dice.oneIn(3) ? atTimes(dice, key + " = " + amountOf(dice) + '\n') : "";
    lines += dice.oneIn(3) ? "USERS = " + usersOf(dice) + '\n' : "";
    lines += dice.oneIn(4) ? "HOSTS = rack\n" : "";
    return lines + "End Queue\n";
}

QByteArray rowsOf(Dice &dice, std::initializer_list<const char *> subjects)
{
    QByteArray rows;
    for (const char *subject : subjects)
        rows += dice.oneIn(4) ? atTimes(dice, subject + (' ' + amountOf(dice)) + '\n') : "";
    return rows;
}

} // namespace

Files randomCluster(Dice &dice)
{
    Files files;
    for (int number = dice.below(7); number >= 0; --number)
        files["lsb.resources"] += limitOf(dice, number) + '\n';
    files["lsb.queues"] = queueOf(dice, "fast") + queueOf(dice, "slow");
    files["lsb.users"] = "Begin UserGroup\nGROUP_NAME GROUP_MEMBER\nred ("
                         + dice.pick({"ann bo", "ann bo cy", "all ~dee"}) + ")\nblue (cy dee)\nboth (red blue "
                         + dice.pick({"", "~bo", "~blue"}) + ")\nopen (" + dice.pick({"ann", "ann", "!"})
                         + ")\nEnd UserGroup\nBegin User\nUSER_NAME MAX_JOBS\n"
                         + rowsOf(dice, {"ann", "red@", "blue", "open@", "open", "default"}) + "End User\n";
    files["lsb.hosts"] =
        "Begin Host\nHOST_NAME MXJ\nn1 -\nn3 -\n" + rowsOf(dice, {"n2", "default"})
        + "End Host\nBegin HostGroup\nGROUP_NAME GROUP_MEMBER\nrack (n1 n2)\nwild (n* ~n1)\nEnd HostGroup\n";
    files["lsb.params"] = "Begin Parameters\n";
    for (const QByteArray key : {"ENFORCE_UG_TREE", "ENFORCE_ONE_UG_LIMITS", "GLOBAL_LIMITS"})
        files["lsb.params"] += dice.oneIn(4) ? key + " = Y\n" : "";
    files["lsb.params"] += "End Parameters\n";
    files["lsb.globalpolicies"] = limitOf(dice, 20);
    return files;
}

Files changedCluster(Files files, Dice &dice)
{
    if (dice.oneIn(2)) {
        const QString other = dice.pick({"lsb.queues", "lsb.users", "lsb.hosts", "lsb.params", "lsb.globalpolicies"});
        files[other] = randomCluster(dice)[other];
    }
    QStringList limits = QString(files["lsb.resources"]).split("\n\n");
    const int number = dice.below(limits.size());
    limits[number] = dice.oneIn(4) ? "" : limitOf(dice, 10 + number);
    files["lsb.resources"] = limits.join("\n\n").toUtf8();
    return files;
}

} // namespace lsb
