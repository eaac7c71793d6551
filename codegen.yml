schema: schema/*.graphql
config:
  useTypeImports: true
  enumsAsTypes: true
  strictScalars: true
  scalars:
    Address: string
    DateTime: string
    JSON: unknown
generates:
  src/generated/schema.ts:
    plugins: [typescript, typescript-resolvers]
    config:
      skipTypename: true
      avoidOptionals: { defaultValue: true }
      maybeValue: T | null | undefined
      contextType: ../server/context.ts#Context
      scalars:
        Address: string
        DateTime: Date
        JSON: { input: unknown, output: string }
      mappers:
        User: ../users/user.ts#UserDocument
        Token: ../users/tokens.ts#TokenDocument
        TokenPayload: ../users/tokens.ts#IssuedToken
        Card: ../cards/card.ts#StoredCard
        CardCopies: ../cards/collection.ts#Copies
        Encounter: ../encounters/encounter.ts#StoredEncounter
        DrawlistCheck: ../encounters/drawlist-rules.ts#Verdict
        CreateEncounterPayload: ../encounters/create-encounter.ts#CreatedEncounter
        DoEncounterPayload: ../matches/do-encounter.ts#OpenedMatch
        CloseEncounterPayload: ../matches/match.ts#MatchDocument
        Match: ../matches/match.ts#MatchSummary
        CardInstance: ../matches/visibility.ts#SeenInstance
        CardModification: ../matches/rules/table.ts#Modification
        UserConnection: ../db/paging.ts#Page<UserDocument>
        CardConnection: ../db/paging.ts#Page<StoredCard>
        CardCopiesConnection: ../db/paging.ts#Page<Copies>
        EncounterConnection: ../db/paging.ts#Page<StoredEncounter>
        MatchConnection: ../db/paging.ts#Page<MatchSummary>
  src/generated/operations.ts:
    documents: src/cli/client/operations.graphql
    plugins: [typescript, typescript-operations, typed-document-node]
    config:
      skipTypename: true
      onlyOperationTypes: true
      enumsAsTypes: false
      enumsAsConst: true
      avoidOptionals: { field: true }
