// Starts a program as ESP-IDF does.
void app_main(void);

int main(void) {
    app_main();
}
