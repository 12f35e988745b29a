// Saves and loads a campaign. Each is an ArchiveFields.
#pragma once

#include "server/rules/campaign/secret/state.h"

void campaign_archive(Archive *archive, void *campaign);

void fight_archive_settings(Archive *archive, void *settings);
void fight_archive_record(Archive *archive, void *record);
void fight_archive_news(Archive *archive, void *news);
