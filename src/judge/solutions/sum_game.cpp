#include <string>

class Solution {
public:
    bool sumGame(const std::string& num) {
        // A mark counts as 4.5. Every value is doubled, to avoid fractions.
        int left = 0, right = 0;
        for (std::size_t index = 0; index < num.size(); index++) {
            int value = num[index] == '?' ? 9 : 2 * (num[index] - '0');
            if (index < num.size() / 2) left += value;
            else right += value;
        }
        return left != right;
    }
};
