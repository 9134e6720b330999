// Fair Tally's judge. Your code is below it. The cases are tried in turn, and a timer keeps time.
#define _CRT_NONSTDC_NO_WARNINGS
#define _CRT_SECURE_NO_WARNINGS
// The standard library, as on LeetCode. Only GCC has one header for all of it.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <climits>
#include <cmath>
#include <complex>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
#if __cplusplus > 201703L || _MSVC_LANG > 201703L
#if __has_include(<bit>)
#include <bit>
#endif
#if __has_include(<numbers>)
#include <numbers>
#endif
#if __has_include(<ranges>)
#include <ranges>
#endif
#if __has_include(<span>)
#include <span>
#endif
#endif
#endif
#include <cassert>
#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#include <process.h>
// MinGW may lack std::thread, and <windows.h> would take many names from your code.
extern "C" __declspec(dllimport) void __stdcall Sleep(unsigned long);
#else
#include <sys/time.h>
#include <unistd.h>
#endif

struct FairTally {
    static long solve(std::string& num);
    static std::vector<const char*> pieces();

    struct Case { std::string tally; bool expected; int place; };
    using Clock = std::chrono::steady_clock;
    static constexpr int TICK_MS = 20;
    static constexpr std::size_t MAX_TALLY = 60, MAX_CAUSE = 300, MAX_PRINTED = 2000;
#ifdef _WIN32
    static constexpr const char* NOWHERE = "NUL";
#else
    static constexpr const char* NOWHERE = "/dev/null";
#endif
    static inline std::string header, body;
    static inline Clock::time_point started;
    static inline std::vector<Case> cases;
    static inline std::vector<char> wrong;
    static inline int caseLimitMs, totalLimitMs, printedCases, count, out, prints[2];
    static inline volatile std::sig_atomic_t finished = 0, firstWrong = -1, isOver = 0;
    static inline const char* stackTop;

    // The result line's header and three settings. Then each case's tally, answer and place in the line.
    static void load() {
        std::stringstream words;
        for (const char* piece : pieces()) words << piece;
        words >> header >> caseLimitMs >> totalLimitMs >> printedCases;
        for (Case next{}; words >> next.tally >> next.expected >> next.place;) cases.push_back(next);
        count = int(cases.size());
        wrong.resize(count);
        // The result may be written from a signal handler, which must not allocate.
        body.reserve(3 * count);
    }

    static void tick(int) {
        static int total, quiet, seen;
        total += TICK_MS;
        quiet = seen == finished ? quiet + TICK_MS : 0;
        seen = finished;
        if (quiet > caseLimitMs) finish("stuck", "out of time");
        if (total > totalLimitMs) finish("slow", "out of time");
    }

    static void watch() {
        std::atexit([] { finish("error", "the program was ended"); });
        std::signal(SIGABRT, [](int) { finish("error", "it aborted, as a failed assert does (SIGABRT)"); });
        std::signal(SIGFPE, [](int) { finish("error", "a division by zero (SIGFPE)"); });
        std::signal(SIGILL, [](int) { finish("error", "an illegal instruction (SIGILL). Is a return missing?"); });
#ifdef _WIN32
        std::signal(SIGSEGV, [](int) { finish("error", "a bad index or pointer (SIGSEGV)"); });
        _beginthread([](void*) { for (;; tick(0)) Sleep(TICK_MS); }, 0, nullptr);
#else
        std::signal(SIGTRAP, [](int) { finish("error", "a trap (SIGTRAP). Is a return missing?"); });
        // Handlers get a stack of their own, as the usual one may be what ran out.
        static char spare[1 << 17];
        stack_t stack{};
        stack.ss_sp = spare;
        stack.ss_size = sizeof spare;
        sigaltstack(&stack, nullptr);
        struct sigaction action{};
        action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
        action.sa_sigaction = [](int signal, siginfo_t* info, void*) {
            if (signal == SIGALRM) return tick(0);
            // A fault at an address a little below the top of the stack is an overflow.
            auto depth = std::uintptr_t(stackTop) - std::uintptr_t(info->si_addr);
            if (depth < (1 << 27)) finish("stack", "out of stack");
            finish("error", signal == SIGBUS ? "a bad index or pointer (SIGBUS)" : "a bad index or pointer (SIGSEGV)");
        };
        for (int signal : {SIGALRM, SIGSEGV, SIGBUS}) sigaction(signal, &action, nullptr);
        itimerval timer{{0, 1000 * TICK_MS}, {0, 1000 * TICK_MS}};
        setitimer(ITIMER_REAL, &timer, nullptr);
#endif
    }

    // What your code prints goes through a pipe, so that it can't flood the terminal.
    static void catchPrints() {
        out = dup(1);
#ifdef _WIN32
        if (_pipe(prints, 1 << 16, _O_TEXT) != 0) return;
        _beginthread([](void*) { showPrints(); }, 0, nullptr);
#else
        if (pipe(prints) != 0) return;
        for (int end : prints) fcntl(end, F_SETFL, O_NONBLOCK);
#endif
        for (int stream : {1, 2}) dup2(prints[1], stream);
    }

    static void showPrints() {
        char text[MAX_PRINTED];
        std::size_t room = MAX_PRINTED;
        for (long got; (got = read(prints[0], text, sizeof text)) > 0;) {
            std::string_view shown = std::string_view(text, got).substr(0, room);
            say({shown});
            room -= shown.size();
        }
    }

    static void tryCases() {
        started = Clock::now();
        for (int index = 0; index < count; index++) {
            finished = index;
            if (index == printedCases) silence();
            Case& next = cases[index];
            std::string num = next.tally;
            long value = solve(num);
            if (value != 0 && value != 1) finish("returned", "it returned a number, not a boolean");
            if (bool(value) == next.expected) continue;
            wrong[next.place] = true;
            if (firstWrong < 0) firstWrong = index;
        }
        finished = count;
    }

    static void silence() {
        for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) stream->setstate(std::ios::badbit);
        for (std::FILE* file : {stdout, stderr}) {
            if (std::freopen(NOWHERE, "w", file)) std::setvbuf(file, nullptr, _IOFBF, 1 << 16);
        }
    }

    static void say(std::initializer_list<std::string_view> texts) {
        for (std::string_view text : texts) {
            for (long sent; !text.empty() && (sent = write(out, text.data(), unsigned(text.size()))) > 0;) text.remove_prefix(sent);
        }
    }

    static void sayShort(std::string_view text, std::size_t most) {
        say({text.substr(0, most)});
        if (text.size() > most) say({"... (", decimal(text.size()), " characters)"});
    }

    static const char* decimal(long long number) {
        static char text[24];
        std::snprintf(text, sizeof text, "%lld", number);
        return text;
    }

    static void finish(const char* ending, std::string_view cause) {
        if (isOver) return;
        isOver = 1;
        int done = finished, first = firstWrong;
#ifdef _WIN32
        Sleep(TICK_MS); // For the last prints to come through.
#else
        showPrints();
#endif
        if (first >= 0) {
            say({"\nWrong answer on "});
            sayShort(cases[first].tally, MAX_TALLY);
            say({"\nExpected ", cases[first].expected ? "true, but got false." : "false, but got true."});
        }
        if (done < count) {
            say({cause == "out of time" ? "\nToo slow on " : "\nRuntime error on "});
            sayShort(cases[done].tally, MAX_TALLY);
            say({"\nAfter ", decimal(done), " answers: "});
            sayShort(cause, MAX_CAUSE);
        } else if (first < 0) {
            say({"\nAccepted: right on all ", decimal(count), " cases."});
        }
        say({"\n\nPaste this result into Fair Tally:\n"});
        sayResultLine(ending, done);
        std::_Exit(first < 0 && done == count ? 0 : 1);
    }

    static void sayResultLine(const char* ending, int done) {
        long long ms = (Clock::now() - started) / std::chrono::milliseconds(1);
        body.append(header).append(".").append(ending).append(".0.").append(decimal(done)).append(".");
        body.append(decimal(ms)).append(".");
        // The lengths of the runs of right and of wrong answers, in turn.
        bool isWrongRun = false;
        int run = 0;
        for (bool isWrong : wrong) {
            if (isWrong != isWrongRun) {
                body.append(decimal(run)).append(",");
                isWrongRun = isWrong;
                run = 0;
            }
            run++;
        }
        body.append(decimal(run));
        long long sum = 0;
        for (char next : body) sum = (sum * 31 + next) % 1'000'003;
        say({"fair-tally[", body, ".", decimal(sum), "]\n"});
    }
};

int main() {
    char top;
    FairTally::stackTop = &top;
    FairTally::catchPrints();
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::cout << std::unitbuf;
    if (!std::freopen(FairTally::NOWHERE, "r", stdin)) std::cin.setstate(std::ios::eofbit);
    FairTally::load();
    FairTally::watch();
    try {
        FairTally::tryCases();
    } catch (const std::bad_alloc&) {
        FairTally::finish("memory", "out of memory");
    } catch (const std::out_of_range& error) {
        FairTally::finish("error", std::string("it threw out_of_range: ") + error.what());
    } catch (const std::invalid_argument& error) {
        FairTally::finish("error", std::string("it threw invalid_argument: ") + error.what());
    } catch (const std::exception& error) {
        FairTally::finish("error", std::string("it threw an exception: ") + error.what());
    } catch (...) {
        FairTally::finish("error", "it threw something that is no std::exception");
    }
    FairTally::finish("done", "");
    // On Windows, the timer's thread may be the one that is finishing.
    while (FairTally::isOver) {}
}
